package c

import (
	"encoding/json"
	"io"
)

type Formatter struct {
	Indent     string
	BigNumbers bool
}

func (f Formatter) Format(src io.Reader) ([]byte, error) {
	d := json.NewDecoder(src)
	if f.BigNumbers {
		d.UseNumber()
	}
	var doc any
	if err := d.Decode(&doc); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	if f.Indent != "" {
		return json.MarshalIndent(doc, "", f.Indent)
	}
	return json.Marshal(doc)
}
