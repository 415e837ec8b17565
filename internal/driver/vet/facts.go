package vet

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/facts"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/typecheck"
)

// nested is the name of the facts within a directory that stands in for their file.
const nested = "facts"

// confusesRuns reports whether go caches a run for facts under the same key as a full one.
func confusesRuns() bool { return load.Language(os.Getenv("GOVERSION")) == "go1.26" }

// skipDependency answers for a package whose facts are not needed. Without a file of facts go caches nothing.
func (j *job) skipDependency() error {
	inModuleCache := strings.HasPrefix(j.Dir, filepath.Clean(os.Getenv("GOMODCACHE"))+string(filepath.Separator))
	vendored := strings.HasSuffix(filepath.ToSlash(j.Dir), "/vendor/"+j.ImportPath)
	// A module that is replaced by a folder may be the next one that the user vets.
	replacedByFolder := j.Module.Version != "" && !inModuleCache && !vendored
	if replacedByFolder && confusesRuns() {
		return nil
	}
	return os.WriteFile(j.VetxOutput, nil, 0o600)
}

// settingsAreInKey reports whether load.SettingsFingerprint has seen the files that govern this package.
func (j *job) settingsAreInKey() bool {
	below, inModule := strings.CutPrefix(j.ImportPath, j.Module.Path)
	return facts.IsOwn(j.Module) && inModule && !slices.ContainsFunc(strings.Split(below, "/"), load.IsUnsearched)
}

func (j *job) readFacts() error {
	for _, name := range j.PackageVetx {
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			name, j.uncacheable = filepath.Join(name, nested), true
		}
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		var byPackage map[string]typecheck.Facts
		if len(data) > 0 {
			if err := json.Unmarshal(data, &byPackage); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		for path, each := range byPackage {
			if len(each) > len(j.facts[path]) {
				j.facts[path] = each
			}
		}
	}
	return nil
}

func (j *job) writeFacts(result *typecheck.Result) error {
	byPackage := map[string]typecheck.Facts{j.ImportPath: result.Facts}
	for path, each := range j.facts {
		if members := slices.DeleteFunc(slices.Clone(each), func(f typecheck.Fact) bool { return !f.Member }); len(members) > 0 {
			byPackage[path] = members
		}
	}
	data, err := json.Marshal(byPackage)
	if err != nil {
		return err
	}
	// go cannot cache a directory, yet hands it on. It cannot hash one either, so the importers must stay out of the cache too.
	name := j.VetxOutput
	if j.uncacheable || !j.settingsAreInKey() {
		if err := os.Mkdir(name, 0o700); err != nil {
			return err
		}
		name = filepath.Join(name, nested)
	}
	return os.WriteFile(name, data, 0o600)
}
