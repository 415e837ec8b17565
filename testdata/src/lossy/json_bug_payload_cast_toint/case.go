// Lookup(`{"Payload":{"id":9007199254740993}}`, "id") is 9007199254740992; right is ...993.
package payloadcasttoint

import (
	"encoding/json"
	"github.com/spf13/cast"
)

type message struct {
	Kind    string
	Payload map[string]any
}

func Lookup(stored []byte, key string) (int, error) {
	var m message
	if err := json.Unmarshal(stored, &m); err != nil { // want "jsonnumber/integer strict"
		return 0, err
	}
	return cast.ToIntE(m.Payload[key])
}
