package c

import (
	"io/fs"

	"github.com/mitchellh/mapstructure"
)

const lenient = true

// Owner is shared by all kinds of volume.
type Owner struct{ UID uint32 }

// Volume is a mounted directory.
type Volume struct {
	Owner `mapstructure:",squash"`
	Mode  fs.FileMode
}

func config(result any) *mapstructure.DecoderConfig {
	return &mapstructure.DecoderConfig{Result: result, WeaklyTypedInput: lenient}
}

// ParseVolume reads a volume block.
func ParseVolume(block map[string]any) (v Volume, err error) {
	dec, err := mapstructure.NewDecoder(config(&v))
	if err != nil {
		return v, err
	}
	err = dec.Decode(block) // want "mapstructweak/out-of-range default"
	return v, err
}
