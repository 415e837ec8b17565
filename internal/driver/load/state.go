package load

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
)

// A State sums up the files that decide a listing. An edit below the imports of a Go file leaves Sum as it is.
type State struct {
	Sum      [sha256.Size]byte
	Modified time.Time // the last change to any of them
}

// State looks at the files that made List answer with packages. The call must have had a Question.
func (g Go) State(env Env, patterns []string, packages []*Package) (State, error) {
	in, err := g.inputsOf(env, patterns, packages)
	if err != nil {
		return State{}, err
	}
	s := &survey{sums: map[string][sha256.Size]byte{}, buffers: make(chan []byte, runtime.GOMAXPROCS(0))}
	for range cap(s.buffers) {
		s.buffers <- make([]byte, 4<<10)
	}
	for _, root := range in.trees {
		s.look("tree", root, func(l *look) { l.tree(root) })
	}
	s.group.Wait()
	for dir := range in.dirs {
		s.look("dir", dir, func(l *look) { l.sources(dir, l.entries(dir)) })
	}
	for dir, pkg := range in.installed {
		s.look("installed", dir, func(l *look) {
			for _, name := range append(pkg.Abs(pkg.GoFiles, pkg.CgoFiles), dir) {
				l.stamp(name)
			}
		})
	}
	for name := range in.files {
		s.look("file", name, func(l *look) { l.file(name) })
	}
	s.group.Wait()

	var all []byte
	for _, place := range slices.Sorted(maps.Keys(s.sums)) {
		sum := s.sums[place]
		all = append(append(all, place...), sum[:]...)
	}
	return State{sha256.Sum256(all), s.modified}, nil
}

// A survey looks at many places at once.
type survey struct {
	group   sync.WaitGroup
	buffers chan []byte // one for each look that may run

	mutex    sync.Mutex
	sums     map[string][sha256.Size]byte
	modified time.Time
}

// A look takes notes on one place. An error is a note like any other.
type look struct {
	survey   *survey
	buffer   []byte
	notes    []byte
	modified time.Time
}

// look starts to look at a place, unless that has been done in the same way.
func (s *survey) look(way, name string, work func(*look)) {
	place := way + " " + name
	if !s.claim(place) {
		return
	}
	s.group.Go(func() {
		l := &look{survey: s, buffer: <-s.buffers}
		work(l)
		sum := sha256.Sum256(l.notes)
		s.buffers <- l.buffer
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if s.sums[place] = sum; l.modified.After(s.modified) {
			s.modified = l.modified
		}
	})
}

func (s *survey) claim(place string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	_, taken := s.sums[place]
	if !taken {
		s.sums[place] = [sha256.Size]byte{}
	}
	return !taken
}

func (l *look) note(name string, text []byte, err error) {
	l.notes = append(fmt.Appendf(l.notes, "%s\x00%v\x00%d\x00", name, err, len(text)), text...)
}

// stat returns nil for what is not there. It must follow any reading, so that the time covers what was read.
func (l *look) stat(name string) fs.FileInfo {
	info, err := os.Stat(name)
	if err != nil {
		// If it was deleted, its folder has the time of that.
		if l.note(name, nil, err); filepath.Dir(name) != name {
			l.stat(filepath.Dir(name))
		}
		return nil
	}
	if info.ModTime().After(l.modified) {
		l.modified = info.ModTime()
	}
	return info
}

// stamp knows a file by its size and time, as go's own index does.
func (l *look) stamp(name string) {
	if info := l.stat(name); info != nil {
		l.notes = fmt.Appendf(l.notes, "%s\x00%d %d\x00", name, info.Size(), info.ModTime().UnixNano())
	}
}

func (l *look) file(name string) {
	text, err := os.ReadFile(name)
	l.note(name, text, err)
	l.stat(name)
}

func (l *look) entries(dir string) []fs.DirEntry {
	entries, err := os.ReadDir(dir)
	l.note(dir, nil, err)
	l.stat(dir)
	return entries
}

// otherSources are the extensions of the files besides Go that can make a package invalid, or make it need cgo.
var otherSources = strings.Fields(".c .cc .cpp .cxx .m .h .hh .hpp .hxx .f .F .for .f90 .s .S .sx .swig .swigcxx .syso")

func (l *look) sources(dir string, entries []fs.DirEntry) {
	for _, entry := range entries {
		switch extension := filepath.Ext(entry.Name()); {
		case entry.IsDir():
		case extension == ".go" && (entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink):
			name := filepath.Join(dir, entry.Name())
			text, err := readHeader(name, l.buffer)
			l.note(name, text, err)
			l.stat(name)
		case extension == ".go" || slices.Contains(otherSources, extension):
			l.stamp(filepath.Join(dir, entry.Name()))
		}
	}
}

// tree looks at a directory and those below it that "./..." reaches.
func (l *look) tree(dir string) {
	s, entries := l.survey, l.entries(dir)
	s.look("dir", dir, func(l *look) { l.sources(dir, entries) })
	for _, entry := range entries {
		name, below := entry.Name(), filepath.Join(dir, entry.Name())
		switch {
		case !entry.IsDir():
		case name == "vendor":
			// The pattern takes a package of this name, but none below it.
			s.look("dir", below, func(l *look) { l.sources(below, l.entries(below)) })
		case IsOutsideBuilds(name):
		case isModuleRoot(below):
			l.note(below, []byte("another module"), nil)
			l.stat(below)
		default:
			s.look("tree", below, func(l *look) { l.tree(below) })
		}
	}
}

func isModuleRoot(dir string) bool {
	info, err := os.Stat(filepath.Join(dir, "go.mod"))
	return err == nil && !info.IsDir()
}
