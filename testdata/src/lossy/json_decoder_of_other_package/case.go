package c

import (
	"encoding/json"
	"strings"

	"fixtures/lossy/json_decoder_of_other_package/codec"
)

func Copy(doc string) (string, error) {
	var v any
	decoder := codec.NewDecoder(strings.NewReader(doc))
	if err := decoder.Decode(&v); err != nil { // want `jsonnumber/encoded strict`
		return "", err
	}
	text, err := json.Marshal(v)
	return string(text), err
}
