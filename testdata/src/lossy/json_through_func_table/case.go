package c

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

type loader struct {
	ext   string
	parse func([]byte, any) error
}

var loaders = []loader{
	{".json", json.Unmarshal}, // want "jsonnumber/encoded strict"
	{".jsonc", func(b []byte, v any) error {
		_, body, _ := bytes.Cut(b, []byte("*/"))
		return json.Unmarshal(body, v) // want "jsonnumber/encoded strict"
	}},
}

// Minify rewrites a file of any known format as compact JSON.
func Minify(name string, content []byte) ([]byte, error) {
	for _, l := range loaders {
		if strings.HasSuffix(name, l.ext) {
			var tree any
			if err := l.parse(content, &tree); err != nil {
				return nil, err
			}
			return json.Marshal(tree)
		}
	}
	return nil, fmt.Errorf("%s: unknown format", name)
}
