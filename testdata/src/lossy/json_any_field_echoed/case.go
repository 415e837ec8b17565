package c

import "encoding/json"

type request struct {
	ID     any    `json:"id"`
	Method string `json:"method"`
}

type response struct {
	ID     any    `json:"id"`
	Result string `json:"result"`
}

// Answer replies to a call under the ID that the caller chose.
func Answer(call []byte) ([]byte, error) {
	req := new(request)
	if err := json.Unmarshal(call, req); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	return json.Marshal(response{ID: req.ID, Result: req.Method + " done"})
}
