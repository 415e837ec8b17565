package c

import (
	"encoding/json"
	"io"
)

// Redact copies a stream of log records without their passwords.
func Redact(w io.Writer, r io.Reader) error {
	dec, enc := json.NewDecoder(r), json.NewEncoder(w)
	for {
		var record map[string]any
		if err := dec.Decode(&record); err == io.EOF { // want "jsonnumber/encoded strict"
			return nil
		} else if err != nil {
			return err
		}
		delete(record, "password")
		if err := enc.Encode(record); err != nil {
			return err
		}
	}
}
