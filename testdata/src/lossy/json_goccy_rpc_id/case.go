package c

import (
	gojson "github.com/goccy/go-json"
)

type request struct {
	ID     any    `json:"id"`
	Method string `json:"method"`
}

type response struct {
	ID     any    `json:"id"`
	Result string `json:"result"`
}

func Answer(frame []byte) ([]byte, error) {
	var req request
	if err := gojson.Unmarshal(frame, &req); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	return gojson.Marshal(response{ID: req.ID, Result: req.Method})
}
