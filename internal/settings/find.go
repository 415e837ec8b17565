package settings

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
)

// FileName is the name of a settings file.
const FileName = "precisionvet.toml"

var (
	readFile = os.ReadFile

	// lookups remembers the answer for each directory, since every pass asks for every file.
	lookups sync.Map
)

type lookup struct {
	file *file
	err  error
}

// ReadWith makes settings files come from read rather than the disk. Call it before any analysis.
func ReadWith(read func(name string) ([]byte, error)) {
	readFile = read
	Forget()
}

// Forget makes a process that lives long read the settings files again.
func Forget() { lookups.Clear() }

// IsRepositoryRoot reports whether dir is the top of a git working tree, where the search for a file ends.
func IsRepositoryRoot(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git"))
	return err == nil
}

// Fingerprint changes whenever the settings file that governs a directory does. It is "" if there is none.
func Fingerprint(dir string) string {
	nearest, err := find(dir)
	switch {
	case err != nil:
		return err.Error()
	case nearest == nil:
		return ""
	}
	return nearest.dir + "\x00" + string(nearest.sum[:])
}

// find returns the nearest file in or above an absolute directory, or nil.
func find(dir string) (*file, error) {
	known, ok := lookups.Load(dir)
	if !ok {
		nearest, err := search(dir)
		known, _ = lookups.LoadOrStore(dir, lookup{nearest, err})
	}
	return known.(lookup).file, known.(lookup).err
}

func search(dir string) (*file, error) {
	name := filepath.Join(dir, FileName)
	text, err := readFile(name)
	absent := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	switch {
	case absent && (IsRepositoryRoot(dir) || dir == filepath.Dir(dir)):
		return nil, nil
	case absent:
		return find(filepath.Dir(dir))
	case err != nil:
		return nil, err
	}
	content, err := parse(name, text)
	if err != nil {
		return nil, err
	}
	return &file{document: content, dir: dir, sum: sha256.Sum256(text)}, nil
}
