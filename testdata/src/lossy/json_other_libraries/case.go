package c

import (
	"bytes"
	"fmt"

	ghodss "github.com/ghodss/yaml"
	goccy "github.com/goccy/go-json"
	"github.com/itchyny/gojq"
	jsoniter "github.com/json-iterator/go"
	"github.com/tidwall/gjson"
	"sigs.k8s.io/yaml"
)

func Iterator(doc []byte) ([]byte, error) {
	var v any
	if err := jsoniter.Unmarshal(doc, &v); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	return jsoniter.Marshal(v)
}

var (
	cased = jsoniter.Config{CaseSensitive: true}.Froze()
	exact = jsoniter.Config{UseNumber: true}.Froze()
	stock = jsoniter.ConfigCompatibleWithStandardLibrary
)

func Configured(doc []byte) ([]byte, error) {
	var v any
	if err := cased.Unmarshal(doc, &v); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	return cased.Marshal(v)
}

func Stock(doc []byte) ([]byte, error) {
	var v any
	if err := stock.NewDecoder(bytes.NewReader(doc)).Decode(&v); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	return stock.Marshal(v)
}

func Exact(doc []byte) ([]byte, error) {
	var v any
	if err := exact.Unmarshal(doc, &v); err != nil {
		return nil, err
	}
	return exact.Marshal(v)
}

func Goccy(doc []byte) ([]byte, error) {
	var v any
	if err := goccy.Unmarshal(doc, &v); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	return goccy.Marshal(v)
}

func Token(doc []byte) ([]byte, error) {
	tokens := goccy.NewDecoder(bytes.NewReader(doc))
	token, err := tokens.Token() // want "jsonnumber/integer strict"
	if f, ok := token.(float64); ok {
		return fmt.Append(nil, int64(f)), nil
	}
	return nil, err
}

func Query(doc []byte) ([]byte, error) {
	identity, _ := gojq.Parse(".")
	var v any
	if err := goccy.Unmarshal(doc, &v); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	first, _ := identity.Run(v).Next()
	return gojq.Marshal(first)
}

func Value(doc []byte) ([]byte, error) {
	return goccy.Marshal(gjson.ParseBytes(doc).Value()) // want "jsonnumber/encoded strict"
}

func Float(doc []byte) ([]byte, error) {
	return fmt.Append(nil, int64(gjson.ParseBytes(doc).Float())), nil // want "jsonnumber/asserted strict"
}

func Num(doc []byte) ([]byte, error) {
	result := gjson.ParseBytes(doc)
	return fmt.Append(nil, uint(result.Num)), nil // want "jsonnumber/asserted strict"
}

func YAML(doc []byte) ([]byte, error) {
	var v any
	err := yaml.Unmarshal(doc, &v) // want "jsonnumber/printed strict"
	return fmt.Append(nil, v), err
}

func OlderYAML(doc []byte) ([]byte, error) {
	var v any
	err := ghodss.Unmarshal(doc, &v) // want "jsonnumber/printed strict"
	return fmt.Append(nil, v), err
}

func InCondition(doc []byte) ([]byte, error) {
	var v any
	if len(doc) > 0 && goccy.NewDecoder(bytes.NewReader(doc)).Decode(&v) == nil { // want "jsonnumber/encoded strict"
		return goccy.Marshal(v)
	}
	return nil, nil
}
