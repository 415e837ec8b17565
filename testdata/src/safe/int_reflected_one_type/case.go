package c

import (
	"reflect"
	"strconv"
	"time"
)

var durationType = reflect.TypeFor[time.Duration]()

// SetTimeout fills a field of a type that has 64 bits, and no other.
func SetTimeout(field reflect.Value, text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return err
	}
	switch field.Kind() {
	case reflect.Int8, reflect.Int64:
		if _, isDuration := field.Interface().(time.Duration); isDuration {
			field.SetInt(n)
		} else if field.Type() == durationType {
			field.SetInt(n)
		} else if field.Type().Name() == "Duration" {
			field.SetInt(n)
		}
	}
	return nil
}

func Timeout(text string) (d time.Duration, err error) {
	err = SetTimeout(reflect.ValueOf(&d).Elem(), text)
	return d, err
}
