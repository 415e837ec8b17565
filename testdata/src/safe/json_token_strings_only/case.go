package c

import (
	"encoding/json"
	"io"
)

func Words(r io.Reader) (words []string, err error) {
	for d := json.NewDecoder(r); ; {
		tok, err := d.Token()
		if err == io.EOF {
			return words, nil
		} else if err != nil {
			return nil, err
		}
		if s, ok := tok.(string); ok {
			words = append(words, s)
		}
	}
}
