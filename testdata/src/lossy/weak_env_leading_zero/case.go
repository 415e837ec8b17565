package c

import (
	"io/fs"
	"strings"

	"github.com/go-viper/mapstructure/v2"
)

// Worker is configured from the environment.
type Worker struct {
	Shard  int         `mapstructure:"SHARD"`
	Mask   int         `mapstructure:"CPU_MASK"`
	Socket fs.FileMode `mapstructure:"SOCKET_MODE"`
}

// FromEnviron reads KEY=value pairs.
func FromEnviron(environ []string) (Worker, error) {
	vars := map[string]string{}
	for _, pair := range environ {
		key, value, _ := strings.Cut(pair, "=")
		vars[key] = value
	}
	var w Worker
	err := mapstructure.WeakDecode(vars, &w) // want "mapstructweak/octal default"
	return w, err
}
