package c

import (
	"errors"

	"gopkg.in/yaml.v3"
)

type Config struct {
	Port int `yaml:"port"`
}

func (c *Config) isValid() bool { return c.Port > 0 && c.Port < 65536 }

func Port(doc string) (uint16, error) {
	var config Config
	if err := yaml.Unmarshal([]byte(doc), &config); err != nil {
		return 0, err
	}
	if !config.isValid() {
		return 0, errors.New("no such port")
	}
	return uint16(config.Port), nil
}
