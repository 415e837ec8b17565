package c

import (
	"encoding/json"
	"io"
)

// Relay forwards records.
type Relay struct {
	in  *json.Decoder
	out *json.Encoder
}

// NewRelay joins two streams.
func NewRelay(w io.Writer, r io.Reader) *Relay {
	return &Relay{in: json.NewDecoder(r), out: json.NewEncoder(w)}
}

// Step forwards one record with a mark. It gives io.EOF at the end.
func (r *Relay) Step() error {
	var record map[string]any
	if err := r.in.Decode(&record); err != nil { // want "jsonnumber/encoded strict"
		return err
	}
	return r.out.Encode(map[string]any{"relayed": record})
}
