package codec

import (
	"encoding/json"
)

type Codec interface {
	Decode([]byte) (map[string]any, error)
	Encode(map[string]any) ([]byte, error)
}

func Default() Codec { return plain{} }

type plain struct{}

func (plain) Decode(b []byte) (m map[string]any, err error) {
	err = json.Unmarshal(b, &m) // want "jsonnumber/handed-out strict"
	return
}

func (plain) Encode(m map[string]any) ([]byte, error) { return json.Marshal(m) }
