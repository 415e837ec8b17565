package c

import (
	"reflect"
	"testing"
)

func TestRefusesWhatDoesNotFit(t *testing.T) {
	for _, target := range []any{new(int8), new(int16), new(int32), new(int64), new(uint8), new(uint16)} {
		field := reflect.ValueOf(target).Elem()
		if Set(field, "100") != nil || Set(field, "9223372036854775808") == nil {
			t.Errorf("%T takes the wrong numbers", target)
		}
	}
}
