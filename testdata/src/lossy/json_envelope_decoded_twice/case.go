package c

import (
	"encoding/json"
	"fmt"
)

// Transfer is the payload of a transfer event.
type Transfer struct {
	Account uint64 `json:"account"`
}

type envelope struct {
	Kind    string      `json:"kind"`
	Payload interface{} `json:"payload"`
}

// ReadTransfer opens an envelope that holds a transfer.
func ReadTransfer(msg []byte) (t Transfer, err error) {
	var env envelope
	if err := json.Unmarshal(msg, &env); err != nil { // want "jsonnumber/encoded strict"
		return t, err
	}
	if env.Kind != "transfer" {
		return t, fmt.Errorf("unexpected %q", env.Kind)
	}
	inner, err := json.Marshal(env.Payload)
	if err != nil {
		return t, err
	}
	err = json.Unmarshal(inner, &t)
	return t, err
}
