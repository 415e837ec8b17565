package c

import (
	"fmt"
	"reflect"
	"time"

	"github.com/spf13/viper"
)

// Probe is a health check.
type Probe struct {
	Timeout  time.Duration
	Failures *uint16
}

// lenient reads a bare number as seconds and the word "unset" as no value.
func lenient(_, to reflect.Type, data any) (any, error) {
	if data == "unset" {
		return nil, nil
	}
	if seconds, ok := data.(float64); ok && to == reflect.TypeFor[time.Duration]() {
		return time.ParseDuration(fmt.Sprint(seconds, "s"))
	}
	return data, nil
}

// LoadProbe reads the probe from the process-wide settings.
func LoadProbe() (p Probe, err error) {
	err = viper.Unmarshal(&p, viper.DecodeHook(lenient)) // want "mapstructweak/out-of-range default"
	return p, err
}
