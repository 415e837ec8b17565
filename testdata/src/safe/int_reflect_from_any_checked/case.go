package c

import (
	"errors"
	"reflect"
)

func setInteger(field reflect.Value, decoded any) error {
	n, ok := decoded.(int64)
	if !ok {
		return errors.New("not an integer")
	}
	switch field.Kind() {
	case reflect.Int8, reflect.Int64:
		if field.OverflowInt(n) {
			return errors.New("out of range")
		}
		field.SetInt(n)
	}
	return nil
}

func Level(decoded any) (level int8, err error) {
	err = setInteger(reflect.ValueOf(&level).Elem(), decoded)
	return level, err
}
