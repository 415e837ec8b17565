package c

import (
	"encoding/json"

	"fixtures/lossy/json_variable_of_other_package/codec"
)

func Copy(doc string) (string, error) {
	var v any
	if err := codec.Unmarshal([]byte(doc), &v); err != nil { // want `jsonnumber/encoded strict`
		return "", err
	}
	text, err := json.Marshal(v)
	return string(text), err
}
