package c

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/viper"
)

func TestNoLoss(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Read(settings("{host: h, workers: 4, timeout: 2s}")), nil
	}); err != nil || got != "{h 4 2s}" {
		t.Errorf("got %s, %v; want %s", got, err, "{h 4 2s}")
	}
}

func settings(doc string) *viper.Viper {
	v := viper.New()
	v.SetConfigType("yaml")
	_ = v.ReadConfig(strings.NewReader(doc))
	return v
}

// attempt gives f's result as text, and turns a panic into an error.
func attempt(f func() (any, error)) (text string, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	v, err := f()
	if b, ok := v.([]byte); ok {
		return string(b), err
	}
	return fmt.Sprint(v), err
}
