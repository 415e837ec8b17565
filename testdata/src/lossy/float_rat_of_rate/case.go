package c

import (
	"encoding/json"
	"math/big"
)

type Config struct{ Tax *big.Rat }

func Load(doc string) (*Config, error) {
	var raw struct{ Tax float64 }
	err := json.Unmarshal([]byte(doc), &raw)
	return &Config{Tax: new(big.Rat).SetFloat64(raw.Tax)}, err // want `floatprec/scaled strict`
}

func Tax(doc string) (string, error) {
	config, err := Load(doc)
	return config.Tax.RatString(), err
}
