package wire

import (
	"encoding/json"
	"io"
)

// NewDecoder keeps numbers as written.
func NewDecoder(r io.Reader) *json.Decoder {
	dec := json.NewDecoder(r)
	dec.UseNumber()
	return dec
}
