package load

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAHeaderIsTheSameWhereverTheBufferEnds(t *testing.T) {
	const want = "// func\n/* type */\npackage p\n\nimport (\n\tfuncs \"var\"\n\t_ `const`\n)\nimport \"C\"\n\nfunc"
	const text = want + " F() {}\n"
	name := filepath.Join(t.TempDir(), "p.go")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for size := range len(text) + 2 {
		if got, err := readHeader(name, make([]byte, size)); string(got) != want || err != nil {
			t.Errorf("with %d bytes: got %q, %v", size, got, err)
		}
	}
}
