package c

import (
	"reflect"
	"strings"
	"testing"

	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	opts := make([]viper.DecoderConfigOption, 1, 2)
	opts[0] = func(c *mapstructure.DecoderConfig) { c.TagName = "json" }
	wantIs(t, Firewall{[]uint16{80, 443}})(Load(viperOf("open: 80,443"), opts...))
	if opts[:2][1] != nil {
		t.Error("the caller's slice was written to")
	}
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantError(t)(Load(viperOf("ports: [80, 65616]")))
	wantError(t)(Load(viperOf("ports: [-1]"), viper.DecodeHook(mapstructure.StringToTimeDurationHookFunc())))
}

func wantError(t *testing.T) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if err == nil {
			t.Errorf("accepted as %v", got)
		}
	}
}

func wantIs(t *testing.T, want any) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if b, ok := got.([]byte); ok {
			got = string(b)
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	}
}

func viperOf(doc string) *viper.Viper {
	v := viper.New()
	v.SetConfigType("yaml")
	if err := v.ReadConfig(strings.NewReader(doc)); err != nil {
		panic(err)
	}
	return v
}

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
