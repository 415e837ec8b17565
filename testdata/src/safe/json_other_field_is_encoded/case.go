package c

import "encoding/json"

type job struct {
	ID      int64
	Options map[string]any
}

// Ack confirms a job. Only a switch is read from its options.
func Ack(msg []byte) ([]byte, error) {
	var j job
	if err := json.Unmarshal(msg, &j); err != nil {
		return nil, err
	}
	return json.Marshal(map[string]any{"id": j.ID, "urgent": j.Options["urgent"] == true})
}
