package c

import (
	"encoding/json"
	"io"

	"github.com/itchyny/gojq"
)

func Select(body io.Reader, expr string) ([]byte, error) {
	query, err := gojq.Parse(expr)
	if err != nil {
		return nil, err
	}
	d := json.NewDecoder(body)
	d.UseNumber()
	var input any
	if err := d.Decode(&input); err != nil {
		return nil, err
	}
	v, _ := query.Run(input).Next()
	if err, failed := v.(error); failed {
		return nil, err
	}
	return gojq.Marshal(v)
}
