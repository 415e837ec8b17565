package c

import "encoding/json"

func Copy(doc string) (string, error) {
	var v any
	if err := decode(doc, &v); err != nil {
		return "", err
	}
	text, err := json.Marshal(v)
	return string(text), err
}

func decode(doc string, target any) error { return json.Unmarshal([]byte(doc), &target) } // want `jsonnumber/encoded strict`
