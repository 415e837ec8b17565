package c

import (
	"errors"
	"reflect"
	"strconv"
)

func isHidden(field reflect.Value) bool { return !field.CanSet() }

// set asks for the type of the source, and whether the field counts. Neither tells of its size.
func set(field, source reflect.Value) error {
	text, isText := source.Interface().(string)
	if !isText || isHidden(field) || field.Kind() != reflect.Int8 {
		return errors.New("cannot set the field")
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return err
	}
	field.SetInt(n) // want `intwidth/reflected default`
	return nil
}

func Level(given any) (level int8, err error) {
	err = set(reflect.ValueOf(&level).Elem(), reflect.ValueOf(given))
	return level, err
}
