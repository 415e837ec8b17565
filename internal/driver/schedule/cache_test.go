package schedule

import (
	"os"
	"path/filepath"
	"testing"
)

// However an entry's files are damaged, it reads as what was put or as nothing, and can be put again.
func FuzzCache(f *testing.F) {
	for _, at := range []uint8{0, 3, 70, 133, 150, 160, 200} {
		f.Add(true, at, []byte("-1"), false)
		f.Add(false, at, []byte{}, true)
	}
	f.Add(false, uint8(1), []byte("x"), false)
	f.Add(true, uint8(133), []byte(" 9223372036854775807"), false)
	dir := f.TempDir()
	f.Setenv("PRECISIONVET_CACHE", dir)
	disk, k := OpenCache().disk, newDigest(key{}, "entry").key()
	const want = `{"Findings":[{"Message":"kept"}]}`
	(&Cache{disk: disk}).put(k, []byte(want))
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*-[ad]"))
	if len(files) != 2 {
		f.Fatalf("an entry has the files %s", files)
	}
	f.Fuzz(func(t *testing.T, first bool, at uint8, junk []byte, cut bool) {
		name := files[1]
		if first {
			name = files[0]
		}
		data, _ := os.ReadFile(name)
		start := min(int(at), len(data))
		damaged := append(data[:start:start], junk...)
		if !cut {
			damaged = append(damaged, data[min(len(damaged), len(data)):]...)
		}
		if err := os.WriteFile(name, damaged, 0o644); err != nil {
			t.Fatal(err)
		}
		c := &Cache{disk: disk}
		if got := c.get(k); got != nil && string(got) != want {
			t.Errorf("got %q", got)
		}
		if c.put(k, []byte(want)); string(c.get(k)) != want {
			t.Errorf("after another put, got %q", c.get(k))
		}
	})
}
