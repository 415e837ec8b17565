// Rewrite("json", `{"id":9007199254740993}`) gives {"id":9007199254740992}; right is ...993.
package funcregistry

import (
	"encoding/json"
	"io"
)

var readers = map[string]func(io.Reader) (any, error){}
var writers = map[string]func(any) ([]byte, error){"json": json.Marshal}

func Register(kind string, f func(io.Reader) (any, error)) { readers[kind] = f }
func init()                                                { Register("json", readJSON) }
func readJSON(r io.Reader) (v any, err error) {
	err = json.NewDecoder(r).Decode(&v) // want "jsonnumber/handed-out strict"
	return v, err
}
func Rewrite(kind string, body io.Reader) ([]byte, error) {
	v, err := readers[kind](body)
	if err != nil {
		return nil, err
	}
	return writers[kind](v)
}
