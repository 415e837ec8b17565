package c

import (
	"fmt"
	"io/fs"
	"time"

	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"
)

// Socket has no plain number: each type has a spelling of its own.
type Socket struct {
	Mode   fs.FileMode
	Linger time.Duration
	Level  Level
}

// Level is read from its name.
type Level uint8

// UnmarshalText reads a level's name.
func (l *Level) UnmarshalText(text []byte) error {
	if string(text) != "debug" {
		return fmt.Errorf("unknown level %q", text)
	}
	*l = 1
	return nil
}

// Load reads the socket's settings.
func Load(v *viper.Viper) (s Socket, err error) {
	err = v.Unmarshal(&s, viper.DecodeHook(mapstructure.ComposeDecodeHookFunc(
		mapstructure.StringToTimeDurationHookFunc(), mapstructure.TextUnmarshallerHookFunc())))
	return s, err
}
