package ndjson

import (
	"encoding/json"
	"io"
)

func Each(r io.Reader, visit func(map[string]any)) error {
	d := json.NewDecoder(r)
	for {
		var record map[string]any
		switch err := d.Decode(&record); err { // want "jsonnumber/handed-out strict"
		case nil:
			visit(record)
		case io.EOF:
			return nil
		default:
			return err
		}
	}
}
