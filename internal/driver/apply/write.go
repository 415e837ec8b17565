package apply

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/aymanbagabas/go-udiff"
	"github.com/rogpeppe/go-internal/robustio"
)

// Files lists the files that the plan changes.
func (p *Plan) Files() []string { return slices.Sorted(maps.Keys(p.After)) }

// Write carries out the plan. If it stops early, every file is whole and the code builds.
func (p *Plan) Write() error {
	current := maps.Clone(p.Before)
	unchanged := func(name string) error {
		text, err := os.ReadFile(name)
		if err == nil && !bytes.Equal(text, current[name]) {
			return fmt.Errorf("%s changed since it was read, and is left as it is: run again", name)
		}
		return err
	}
	for _, name := range p.Files() {
		if err := unchanged(name); err != nil {
			return err
		}
	}
	// Ctrl-C waits for the file at hand, so that no temporary one stays behind.
	interrupt, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	for _, change := range p.Changes {
		if interrupt.Err() != nil {
			return errors.New("interrupted before all fixes were written: run again")
		}
		if err := replace(change, func() error { return unchanged(change.File) }); err != nil {
			return err
		}
		current[change.File] = change.Text
	}
	return nil
}

// replace swaps a file, or the one that it links to, for a new one if ready allows.
func replace(change Change, ready func() error) (err error) {
	target, err := filepath.EvalSymlinks(change.File)
	if err != nil {
		return err
	}
	info, err := os.Stat(target)
	if err != nil {
		return err
	}
	// go ignores a name that starts with a dot, should a kill leave it behind.
	temp, err := os.CreateTemp(filepath.Dir(target), ".precisionvet-*.tmp")
	if err != nil {
		return fmt.Errorf("cannot replace %s: %w", change.File, err)
	}
	defer func() {
		if err != nil {
			_ = os.Remove(temp.Name())
		}
	}()
	_, err = temp.Write(change.Text)
	keepOwner(temp, info)
	if err := cmp.Or(err, temp.Chmod(info.Mode()), temp.Sync(), temp.Close()); err != nil {
		return fmt.Errorf("cannot replace %s: %w", change.File, err)
	}
	if err := ready(); err != nil {
		return err
	}
	return robustio.Rename(temp.Name(), target)
}

// Diff returns the plan as a patch, with the paths that relative gives.
func (p *Plan) Diff(relative func(string) string) string {
	var patch strings.Builder
	for _, name := range p.Files() {
		path := name
		if info, err := os.Lstat(name); err == nil && info.Mode()&os.ModeSymlink != 0 {
			path, _ = filepath.EvalSymlinks(name)
		}
		path = filepath.ToSlash(relative(path))
		patch.WriteString(udiff.Unified(label("a/"+path), label("b/"+path), string(p.Before[name]), string(p.After[name])))
	}
	return patch.String()
}

// label spells a path as git does in a patch.
func label(path string) string {
	if !strings.ContainsFunc(path, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' }) {
		if strings.Contains(path, " ") {
			return path + "\t"
		}
		return path
	}
	quoted := []byte{'"'}
	for _, c := range []byte(path) {
		if c < ' ' || c == '"' || c == '\\' {
			quoted = append(quoted, `\`+strconv.FormatInt(0o1000+int64(c), 8)[1:]...)
		} else {
			quoted = append(quoted, c)
		}
	}
	return string(quoted) + `"`
}
