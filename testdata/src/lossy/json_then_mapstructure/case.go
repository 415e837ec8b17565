package c

import (
	"encoding/json"
	"errors"

	"github.com/go-viper/mapstructure/v2"
)

// Message is a chat message.
type Message struct {
	ChatID int64 `mapstructure:"chat_id"`
	Pinned bool
}

// ReadMessage reads an update whose type is "message".
func ReadMessage(update []byte) (m Message, err error) {
	var raw map[string]any
	if err := json.Unmarshal(update, &raw); err != nil { // want "jsonnumber/encoded strict"
		return m, err
	}
	if raw["type"] != "message" {
		return m, errors.New("not a message")
	}
	err = mapstructure.Decode(raw, &m) // want "mapstructweak/not-weak strict"
	return m, err
}
