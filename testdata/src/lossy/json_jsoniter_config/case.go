package c

import (
	jsoniter "github.com/json-iterator/go"
)

var api = jsoniter.ConfigCompatibleWithStandardLibrary

type Enricher struct{ Host string }

func (e Enricher) Line(line string) (string, error) {
	entry := make(map[string]interface{})
	if err := api.UnmarshalFromString(line, &entry); err != nil { // want "jsonnumber/encoded strict"
		return "", err
	}
	entry["host"] = e.Host
	return api.MarshalToString(entry)
}
