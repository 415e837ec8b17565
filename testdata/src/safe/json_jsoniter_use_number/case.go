package c

import (
	jsoniter "github.com/json-iterator/go"
)

var api = jsoniter.Config{UseNumber: true, SortMapKeys: true}.Froze()

func Tag(line []byte, host string) ([]byte, error) {
	entry := map[string]any{}
	if err := api.Unmarshal(line, &entry); err != nil {
		return nil, err
	}
	entry["host"] = host
	return api.Marshal(entry)
}
