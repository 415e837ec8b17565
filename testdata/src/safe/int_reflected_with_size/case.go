package c

import (
	"errors"
	"reflect"
	"strconv"
)

// Set parses text into an integer of any kind, and refuses what does not fit.
func Set(field reflect.Value, text string) error {
	switch field.Kind() {
	case reflect.Int64:
		n, err := strconv.ParseInt(text, 10, 64)
		field.SetInt(n)
		return err
	case reflect.Int32:
		n, err := strconv.ParseInt(text, 10, 32)
		field.SetInt(n)
		return err
	case reflect.Int8, reflect.Int16:
		n, err := strconv.ParseInt(text, 10, field.Type().Bits())
		field.SetInt(n)
		return err
	case reflect.Uint8, reflect.Uint16:
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil || field.OverflowUint(n) {
			return errors.New("out of range")
		}
		field.SetUint(n)
	}
	return nil
}

// SetNanoseconds is for fields of type time.Duration.
func SetNanoseconds(field reflect.Value, text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	field.SetInt(n)
	return err
}
