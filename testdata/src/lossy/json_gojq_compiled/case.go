package c

import (
	"encoding/json"
	"io"

	"github.com/itchyny/gojq"
)

type Filter struct{ code *gojq.Code }

func Compile(expr string) (*Filter, error) {
	query, err := gojq.Parse(expr)
	if err != nil {
		return nil, err
	}
	code, err := gojq.Compile(query)
	return &Filter{code}, err
}

func (f *Filter) Apply(body io.Reader) ([]byte, error) {
	var input any
	if err := json.NewDecoder(body).Decode(&input); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	var results []any
	for it := f.code.Run(input); ; {
		v, more := it.Next()
		if !more {
			return json.Marshal(results)
		}
		if err, failed := v.(error); failed {
			return nil, err
		}
		results = append(results, v)
	}
}
