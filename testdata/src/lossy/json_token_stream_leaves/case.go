package c

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// Leaves lists the keys and scalars of a document, for the search index.
func Leaves(r io.Reader) ([]string, error) {
	var terms []string
	d := json.NewDecoder(r)
	for {
		tok, err := d.Token() // want "jsonnumber/printed strict"
		if errors.Is(err, io.EOF) {
			return terms, nil
		} else if err != nil {
			return nil, err
		}
		if _, isDelim := tok.(json.Delim); !isDelim {
			terms = append(terms, fmt.Sprint(tok))
		}
	}
}
