package c

import (
	"fmt"
	"reflect"
)

// Assign stores a script's value in an unsigned field of a struct.
func Assign(target any, field string, value any) error {
	dst := reflect.ValueOf(target).Elem().FieldByName(field)
	src := reflect.ValueOf(value)
	switch src.Kind() {
	case reflect.Int, reflect.Int32, reflect.Int64:
		dst.SetUint(uint64(src.Int())) // want `intwidth/sign strict`
	case reflect.Uint, reflect.Uint32, reflect.Uint64:
		dst.SetUint(src.Uint())
	default:
		return fmt.Errorf("%s: cannot take a %s", field, src.Kind())
	}
	return nil
}
