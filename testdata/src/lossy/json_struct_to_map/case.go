package c

import "encoding/json"

// Order is a stored order.
type Order struct {
	ID   int64  `json:"id"`
	Item string `json:"item"`
	Note string `json:"note,omitempty"`
}

func toMap(v any) (map[string]any, error) {
	data, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	var m map[string]any
	err = json.Unmarshal(data, &m) // want "jsonnumber/encoded strict"
	return m, err
}

// Event is the order's fields with the name of the event beside them.
func Event(name string, o Order) ([]byte, error) {
	m, err := toMap(o)
	if err != nil {
		return nil, err
	}
	m["event"] = name
	return json.Marshal(m)
}
