package c

import (
	"encoding/json"
)

type Message struct {
	ID   int
	Text string
}

func ParseMessage(data []byte) (msg Message, err error) {
	var raw map[string]interface{}
	if err = json.Unmarshal(data, &raw); err != nil { // want "jsonnumber/integer strict"
		return
	}
	if id, ok := raw["message_id"].(float64); ok {
		msg.ID = int(id)
	}
	msg.Text, _ = raw["text"].(string)
	return
}
