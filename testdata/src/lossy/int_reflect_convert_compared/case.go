package c

import "reflect"

func Equal(want, got any) bool {
	v, t := reflect.ValueOf(want), reflect.TypeOf(got)
	return v.Type().ConvertibleTo(t) && reflect.DeepEqual(v.Convert(t).Interface(), got) // want `intwidth/reflected strict`
}
