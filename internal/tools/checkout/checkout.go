// Package checkout makes working copies of published modules, for the tools that measure precisionvet on them.
package checkout

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/precisionvet/precisionvet/internal/driver/load"
)

// Env is what the go command needs in a copy, whose go.sum may be incomplete.
var Env = []string{"GOFLAGS=-mod=mod -buildvcs=false", "GOWORK=off"}

// Module copies path@version to dir, which must not exist, and downloads what its packages and tests import.
func Module(module, dir string) error {
	out, _, err := load.Go{Dir: os.TempDir(), Set: Env}.Output("mod", "download", "-json", module)
	if err != nil {
		return fmt.Errorf("%s: %w", module, err)
	}
	var download struct{ Dir, GoMod string }
	if err := json.Unmarshal(out, &download); err != nil {
		return err
	}
	if err := os.CopyFS(dir, os.DirFS(download.Dir)); err != nil {
		return err
	}
	// An old module has no go.mod in its zip, and the go command has made one.
	goMod, err := os.ReadFile(download.GoMod)
	if err != nil {
		return err
	}
	if err := os.WriteFile(dir+"/go.mod", goMod, 0o644); err != nil {
		return err
	}
	// A module's zip holds neither its vendored code nor the directories that it replaces others by.
	if err := os.RemoveAll(dir + "/vendor"); err != nil {
		return err
	}
	inCopy := load.Go{Dir: dir, Set: Env}
	if out, _, err = inCopy.Output("mod", "edit", "-json"); err != nil {
		return err
	}
	var file struct {
		Replace []struct {
			Old, New struct{ Path, Version string }
		}
	}
	if err := json.Unmarshal(out, &file); err != nil {
		return err
	}
	for _, replace := range file.Replace {
		if replace.New.Version == "" {
			if _, _, err := inCopy.Output("mod", "edit", "-dropreplace="+replace.Old.Path); err != nil {
				return err
			}
		}
	}
	_, _, err = inCopy.Output("list", "-e", "-deps", "-test", "./...")
	return err
}
