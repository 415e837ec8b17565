package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/precisionvet/precisionvet/internal/tools/checkout"
)

// A key names a finding: a module with its version, FILE:LINE:COLUMN, and PASS/KIND.
type key struct{ module, place, kind string }

type finding struct {
	key
	level, message string
	signals        []string
}

// run returns the findings of each binary on a copy of the module, even if some of its packages do not build.
func run(module, keep string, binaries []string) (found [][]finding, failure error) {
	if keep == "" {
		dir, err := os.MkdirTemp("", "precisionvet-corpus-")
		if err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		keep = dir
	}
	root, err := filepath.Abs(filepath.Join(keep, strings.ReplaceAll(module, "/", "~")))
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(root); errors.Is(err, fs.ErrNotExist) {
		if err := checkout.Module(module, root); err != nil {
			return nil, err
		}
	}
	for _, binary := range binaries {
		findings, err := explain(binary, module, root)
		found, failure = append(found, findings), errors.Join(failure, err)
	}
	return found, failure
}

// explain lists what a build reports at the strict level.
func explain(binary, module, root string) ([]finding, error) {
	cmd := exec.Command(binary, "why", "-json", "./...")
	var stderr bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), checkout.Env...), &stderr
	out, failure := cmd.Output()
	if failure != nil {
		cause, _, _ := strings.Cut(stderr.String(), "\n")
		failure = fmt.Errorf("%w: %s", failure, cause)
	}
	var candidates []struct {
		File, Pass, Kind, Message, Status, Level string
		Line, Column                             int
		Signals                                  []struct{ Name string }
	}
	if err := json.Unmarshal(out, &candidates); err != nil {
		return nil, errors.Join(failure, err)
	}
	var findings []finding
	for _, c := range candidates {
		if c.Level != "default" && c.Level != "strict" || c.Status == "ignored" {
			continue
		}
		file := filepath.ToSlash(strings.TrimPrefix(c.File, root+string(filepath.Separator)))
		f := finding{key: key{module, fmt.Sprintf("%s:%d:%d", file, c.Line, c.Column), c.Pass + "/" + c.Kind}, level: c.Level, message: c.Message}
		for _, signal := range c.Signals {
			f.signals = append(f.signals, signal.Name)
		}
		findings = append(findings, f)
	}
	return findings, failure
}
