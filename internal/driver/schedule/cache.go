package schedule

import (
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/cache"
)

// A Cache keeps types and results between runs. Whatever goes wrong with it costs only time.
type Cache struct {
	disk *cache.Cache

	// memory stands in for a disk that is off or failing, so that the rounds of -fix stay quick.
	memory sync.Map
}

// OpenCache opens the cache that PRECISIONVET_CACHE names, or the one under the user's cache directory.
func OpenCache() *Cache {
	dir := os.Getenv("PRECISIONVET_CACHE")
	if dir == "" {
		if parent, err := os.UserCacheDir(); err == nil {
			dir = filepath.Join(parent, "precisionvet")
		}
	}
	c := new(Cache)
	if dir != "" && dir != "off" && os.MkdirAll(dir, 0o700) == nil {
		c.disk, _ = cache.Open(dir)
	}
	return c
}

// Trim drops the entries that no run has used for five days. It looks at most once a day.
func (c *Cache) Trim() {
	if c.disk != nil {
		_ = c.disk.Trim()
	}
}

type key = [sha256.Size]byte

func (c *Cache) get(k key) []byte {
	if data, ok := c.memory.Load(k); ok {
		return data.([]byte)
	}
	if c.disk == nil {
		return nil
	}
	data, _, _ := c.disk.GetBytes(k)
	return data
}

func (c *Cache) put(k key, data []byte) {
	if c.disk == nil || c.disk.PutBytes(k, data) != nil {
		c.memory.Store(k, data)
	}
}

// A digest hashes a sequence of fields, each with its length.
type digest struct{ hash.Hash }

func newDigest(from key, fields ...string) digest {
	d := digest{sha256.New()}
	d.bytes(from[:])
	d.text(fields...)
	return d
}

func (d digest) bytes(field []byte) {
	d.Write(binary.AppendUvarint(nil, uint64(len(field))))
	d.Write(field)
}

func (d digest) text(fields ...string) {
	for _, field := range fields {
		d.bytes([]byte(field))
	}
}

func (d digest) key() key { return key(d.Sum(nil)) }

// Executable identifies the running binary by its content.
var Executable = sync.OnceValues(func() (key, error) {
	name, err := os.Executable()
	if err != nil {
		return key{}, err
	}
	file, err := os.Open(name)
	if err != nil {
		return key{}, err
	}
	defer func() { _ = file.Close() }()
	d := digest{sha256.New()}
	_, err = io.Copy(d, file)
	return d.key(), err
})
