package vet

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"

	"github.com/precisionvet/precisionvet/internal/driver/load"
)

// PrintVersion answers -V=full, whose answer is in the key of all that go caches for the tool.
func PrintVersion(out io.Writer, executable []byte) error {
	fingerprint, err := load.SettingsFingerprint()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "precisionvet version devel buildID=%x%x\n", executable, fingerprint)
	return err
}

// PrintFlags answers -flags, by which go learns what it may pass on.
func PrintFlags(out io.Writer, flags []*flag.Flag) error {
	type description struct {
		Name  string
		Bool  bool
		Usage string
	}
	var list []description
	for _, f := range flags {
		value, ok := f.Value.(interface{ IsBoolFlag() bool })
		list = append(list, description{f.Name, ok && value.IsBoolFlag(), f.Usage})
	}
	return json.NewEncoder(out).Encode(list)
}
