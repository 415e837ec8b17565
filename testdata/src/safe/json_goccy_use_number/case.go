package c

import (
	"fmt"
	"io"

	gojson "github.com/goccy/go-json"
)

func exact(r io.Reader) *gojson.Decoder {
	d := gojson.NewDecoder(r)
	d.UseNumber()
	return d
}

func First(r io.Reader) (string, error) {
	var list []any
	if err := exact(r).Decode(&list); err != nil || len(list) == 0 {
		return "", err
	}
	return fmt.Sprint(list[0]), nil
}
