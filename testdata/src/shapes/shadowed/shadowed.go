// Package shadowed gives predeclared names another meaning, which a fix must not trip over.
package shadowed

import (
	"encoding/json"
	"math/big"

	"github.com/go-viper/mapstructure/v2"
)

func append(a, b string) string { return a + b }

func len(string) bool { return false }

func Print(f float64) string { return append("=", big.NewFloat(f).Text('f', -1)) } // want `floatprec/shortest default`

func Copy(doc []byte) ([]byte, error) {
	var v any
	if err := json.Unmarshal(doc, &v); err != nil || len("") { // want `jsonnumber/encoded strict`
		return nil, err
	}
	return json.Marshal(v)
}

type Config struct{ Port uint16 }

func Load(in map[string]any) (c Config, err error) {
	err = mapstructure.WeakDecode(in, &c) // want `mapstructweak/out-of-range default`
	return c, err
}
