package schedule

import (
	"bytes"
	"encoding/gob"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
)

// Graph is the package graph for some patterns.
type Graph struct {
	Packages []*load.Package
	env      load.Env
}

// Load lists the packages that match the patterns, and their tests if asked.
func (d *Driver) Load(patterns []string, tests bool, overlay finding.Overlay) (*Graph, error) {
	var env load.Env
	var envErr error
	var group sync.WaitGroup
	group.Go(func() { env, envErr = d.Go.Environment() })
	_, err := Executable()
	group.Wait()
	switch {
	case envErr != nil:
		return nil, envErr
	case err != nil:
		return nil, err
	case env.GOMOD == os.DevNull && env.GOWORK == "" && slices.ContainsFunc(patterns, isDirectory):
		return nil, errors.New("no go.mod in this directory or above it: run precisionvet inside a module, or with no arguments above some")
	}

	question := d.Go.Question(env, patterns, tests, overlay)
	slot := listingSlot(question)
	if packages := d.cachedListing(slot, env, patterns); packages != nil {
		return &Graph{packages, env}, nil
	}
	started := time.Now()
	packages, err := d.Go.List(patterns, tests, overlay)
	if err != nil {
		return nil, err
	}
	if question != "" {
		d.keepListing(slot, env, patterns, packages, started)
	}
	return &Graph{packages, env}, nil
}

func isDirectory(pattern string) bool {
	return strings.HasPrefix(pattern, ".") && !strings.HasSuffix(pattern, ".go")
}

// clockStep is the coarsest that a file system keeps times. A file that is
// younger may have changed after go list read it, so that listing is not kept.
const clockStep = 2 * time.Second

// A listing is an answer of go list, which holds while the files behind it are in the same state.
type listing struct {
	Packages []*load.Package
	State    key
}

func listingSlot(question string) key {
	executable, _ := Executable()
	return newDigest(executable, "listing", question).key()
}

func (d *Driver) cachedListing(slot key, env load.Env, patterns []string) []*load.Package {
	var found listing
	if data := d.Cache.get(slot); data == nil || gob.NewDecoder(bytes.NewReader(data)).Decode(&found) != nil {
		return nil
	}
	if state, err := d.Go.State(env, patterns, found.Packages); err != nil || state.Sum != found.State {
		return nil
	}
	return found.Packages
}

// keepListing caches an answer of go list, if nothing that decides it has changed since go list started.
func (d *Driver) keepListing(slot key, env load.Env, patterns []string, packages []*load.Package, started time.Time) {
	// An error may be the machine's, such as a download that failed.
	if slices.ContainsFunc(packages, func(pkg *load.Package) bool { return pkg.Error != nil }) {
		return
	}
	state, err := d.Go.State(env, patterns, packages)
	if err != nil || state.Modified.After(started.Add(-clockStep)) {
		return
	}
	if now, err := d.Go.Environment(); err != nil || now != env {
		return
	}
	var data bytes.Buffer
	if gob.NewEncoder(&data).Encode(listing{packages, state.Sum}) == nil {
		d.Cache.put(slot, data.Bytes())
	}
}
