package c

import (
	"fmt"
	"net/url"
	"reflect"
	"strings"
)

// Query holds the parameters of a call.
type Query struct{ values url.Values }

// Encode writes each field of a struct as a parameter.
func Encode(params any) Query {
	q := Query{values: url.Values{}}
	v := reflect.ValueOf(params)
	for i := range v.NumField() {
		name, field := v.Type().Field(i).Name, v.Field(i)
		switch field.Kind() {
		case reflect.Bool:
			text := "0" // want "boolstring/digit strict"
			if field.Bool() {
				text = "1"
			}
			q.values.Set(name, text)
		default:
			q.values.Set(name, fmt.Sprint(field.Interface()))
		}
	}
	return q
}

// On reads a switch.
func (q Query) On(name string) bool { return strings.EqualFold(q.values.Get(name), "true") }
