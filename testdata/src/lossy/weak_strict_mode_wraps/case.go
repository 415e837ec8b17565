package c

import (
	"fmt"

	"github.com/go-viper/mapstructure/v2"
)

type Listener struct {
	Host string `mapstructure:"host"`
	Port uint16 `mapstructure:"port"`
}

type Plugin struct{ Listener Listener }

func (p *Plugin) Configure(options map[string]any) error {
	if err := mapstructure.Decode(options, &p.Listener); err != nil { // want "mapstructweak/not-weak strict"
		return fmt.Errorf("listener: %w", err)
	}
	return nil
}
