package c

import (
	"encoding/json"
	"strings"

	"fixtures/safe/json_decoder_of_other_package_set/codec"
)

func Copy(doc string) (string, error) {
	var v any
	decoder := codec.NewDecoder(strings.NewReader(doc))
	decoder.UseNumber()
	if err := decoder.Decode(&v); err != nil {
		return "", err
	}
	text, err := json.Marshal(v)
	return string(text), err
}
