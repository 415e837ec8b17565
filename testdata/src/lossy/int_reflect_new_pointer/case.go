package c

import (
	"reflect"
	"strconv"
)

func setOptional(field reflect.Value, text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return err
	}
	if field.Type().Elem().Kind() == reflect.Int8 {
		pointer := reflect.New(field.Type().Elem())
		pointer.Elem().SetInt(n) // want `intwidth/reflected default`
		field.Set(pointer)
	}
	return nil
}

func Level(text string) (int8, error) {
	var level *int8
	if err := setOptional(reflect.ValueOf(&level).Elem(), text); err != nil {
		return 0, err
	}
	return *level, nil
}
