package c

import (
	"encoding/json"
	"fmt"
	"io"
)

// Dump prints a stream of values.
type Dump struct{ dec *json.Decoder }

// NewDump reads from r.
func NewDump(r io.Reader) *Dump {
	d := &Dump{dec: json.NewDecoder(r)}
	d.dec.UseNumber()
	return d
}

// Next prints the next value.
func (d *Dump) Next() (string, error) {
	var v any
	err := d.dec.Decode(&v)
	return fmt.Sprint(v), err
}
