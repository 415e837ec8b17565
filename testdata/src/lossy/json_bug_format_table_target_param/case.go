// Show("json", `47268765`) gives 4.7268765e+07; right is 47268765.
package formattabletargetparam

import (
	"encoding/json"
	"fmt"
)

type Format interface {
	Read(data []byte, into any) error
}
type jsonFormat struct{}

func (jsonFormat) Read(data []byte, into any) error { return json.Unmarshal(data, into) } // want "jsonnumber/printed strict"

var formats = map[string]Format{"json": jsonFormat{}}

func read(kind string, data []byte, into any) error { return formats[kind].Read(data, into) }
func Show(kind string, data []byte) (string, error) {
	var item any
	err := read(kind, data, &item)
	return fmt.Sprintf("%v", item), err
}
