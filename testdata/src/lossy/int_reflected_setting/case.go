package c

import (
	"reflect"
	"strconv"
)

// Fill sets the integer fields of a struct from the values under their names.
func Fill(target any, values map[string]string) error {
	fields := reflect.ValueOf(target).Elem()
	for i := range fields.NumField() {
		text := values[fields.Type().Field(i).Name]
		switch fields.Field(i).Kind() {
		case reflect.Int, reflect.Int16, reflect.Int64:
			n, err := strconv.ParseInt(text, 10, 64)
			if err != nil {
				return err
			}
			fields.Field(i).SetInt(n) // want `intwidth/reflected default`
		case reflect.Uint8, reflect.Uint32:
			if err := setUnsigned(fields.Field(i), text); err != nil {
				return err
			}
		}
	}
	return nil
}

func setUnsigned(field reflect.Value, text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return err
	}
	field.SetUint(n) // want `intwidth/reflected default`
	return nil
}
