package c

import (
	"bytes"
	"encoding/json"
	"fmt"

	"fixtures/lossy/json_indirect_calls/wire"
)

type format interface {
	read(data []byte, into any) error
}

type jsonFormat struct{}

func (jsonFormat) read(data []byte, into any) error { return json.Unmarshal(data, into) } // want "jsonnumber/printed strict"

var formats = map[string]format{"json": jsonFormat{}}

func ByInterface(doc []byte) ([]byte, error) {
	var v any
	err := formats["json"].read(doc, &v)
	return fmt.Append(nil, v), err
}

var unmarshalers = map[string]func([]byte, any) error{"json": json.Unmarshal} // want "jsonnumber/printed strict"

func ByTable(doc []byte) ([]byte, error) {
	var v any
	err := unmarshalers["json"](doc, &v)
	return fmt.Append(nil, v), err
}

func getter(doc []byte) func() any {
	var v any
	_ = json.Unmarshal(doc, &v) // want "jsonnumber/integer strict"
	return func() any { return v }
}

func ByClosure(doc []byte) ([]byte, error) {
	return fmt.Append(nil, int(getter(doc)().(float64))), nil
}

func ByWrapper(doc []byte) ([]byte, error) {
	var v any
	if err := wire.Fill(doc, &v); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	return json.Marshal(v)
}

func ByResult(doc []byte) ([]byte, error) {
	v, err := wire.Parse(doc)
	if f, ok := v.(float64); ok {
		return fmt.Append(nil, int64(f)), nil // want "jsonnumber/asserted strict"
	}
	return nil, err
}

// Exact is an option that few turn on.
var Exact bool

func ByOption(doc []byte) ([]byte, error) {
	decoder := json.NewDecoder(bytes.NewReader(doc))
	if Exact {
		decoder.UseNumber()
	}
	var v any
	if err := decoder.Decode(&v); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	return json.Marshal(v)
}
