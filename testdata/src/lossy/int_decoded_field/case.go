package c

import "gopkg.in/yaml.v3"

type Config struct {
	Port int `yaml:"port"`
}

func Port(doc string) (uint16, error) {
	var config Config
	if err := yaml.Unmarshal([]byte(doc), &config); err != nil {
		return 0, err
	}
	return uint16(config.Port), nil // want `intwidth/narrowed strict`
}
