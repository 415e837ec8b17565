// Column(`[9007199254740993]`) is [9007199254740992]; right is [9007199254740993].
package goccytoken

import (
	"bytes"
	json "github.com/goccy/go-json"
)

func Column(doc []byte) (out []int64, err error) {
	d := json.NewDecoder(bytes.NewReader(doc))
	if _, err := d.Token(); err != nil {
		return nil, err
	}
	for d.More() {
		t, err := d.Token() // want "jsonnumber/integer strict"
		if err != nil {
			return nil, err
		}
		if f, ok := t.(float64); ok {
			out = append(out, int64(f))
		}
	}
	return out, nil
}
