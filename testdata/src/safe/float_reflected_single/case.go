package c

import (
	"fmt"
	"reflect"
	"strconv"
)

func Scalar(value any) string {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Float32:
		return floatText(v)
	}
	return fmt.Sprint(value)
}

func floatText(v reflect.Value) string { return strconv.FormatFloat(v.Float(), 'g', -1, 32) }
