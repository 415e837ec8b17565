package viperdigitstostring

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/viper"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Load(settings("region: eu\naccount_id: \"012345678901\""))
	}); err != nil || got != "{eu 012345678901}" {
		t.Errorf("got %s, %v; want %s", got, err, "{eu 012345678901}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Load(settings("region: eu\naccount_id: 012345678901"))
	}); err == nil && got != "{eu 012345678901}" {
		t.Errorf("got %s; want %s or a refusal", got, "{eu 012345678901}")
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
