package c

import (
	"encoding/json"
	"fmt"
	"io"
	"net/url"
)

type page struct {
	Meta map[string]any `json:"meta"`
}

func readPage(r io.Reader) (*page, error) {
	p := new(page)
	dec := json.NewDecoder(r)
	dec.DisallowUnknownFields()
	return p, dec.Decode(p) // want "jsonnumber/printed strict"
}

// Next is the path of the page after this one.
func Next(r io.Reader) (string, error) {
	p, err := readPage(r)
	if err != nil {
		return "", err
	}
	return "/items?after=" + url.QueryEscape(fmt.Sprint(p.Meta["cursor"])), nil
}
