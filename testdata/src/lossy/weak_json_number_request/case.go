package c

import (
	"encoding/json"
	"io"

	"github.com/mitchellh/mapstructure"
)

// Request asks for a certificate.
type Request struct {
	Serial string
	Days   int16
}

// Read decodes a request body.
func Read(body io.Reader) (req Request, err error) {
	dec := json.NewDecoder(body)
	dec.UseNumber()
	var raw map[string]any
	if err := dec.Decode(&raw); err != nil {
		return req, err
	}
	err = mapstructure.WeakDecode(raw, &req) // want "mapstructweak/out-of-range default"
	return req, err
}
