package hook

import (
	"bytes"
	"encoding/json"
)

type Update struct {
	Kind string         `json:"kind"`
	Meta map[string]any `json:"meta"`
}

func (u *Update) Load(payload []byte) error {
	return json.NewDecoder(bytes.NewReader(payload)).Decode(u) // want "jsonnumber/handed-out strict"
}
