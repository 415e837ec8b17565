package c

import (
	"errors"
	"reflect"
)

// Assign stores a decoded value where target points.
func Assign(target, value any) error {
	to, from := reflect.ValueOf(target).Elem(), reflect.ValueOf(value)
	if !from.Type().ConvertibleTo(to.Type()) {
		return errors.New("wrong type")
	}
	to.Set(from.Convert(to.Type())) // want `intwidth/reflected strict`
	return nil
}

func Level(value any) (level int8, err error) {
	err = Assign(&level, value)
	return level, err
}
