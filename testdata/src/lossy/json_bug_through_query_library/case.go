// Run(`{"id":9007199254740993}`, ".id") gives 9007199254740992; right is 9007199254740993.
package throughquerylibrary

import (
	"encoding/json"
	"github.com/itchyny/gojq"
)

func Run(doc []byte, filter string) ([]byte, error) {
	q, err := gojq.Parse(filter)
	if err != nil {
		return nil, err
	}
	var tree any
	if err := json.Unmarshal(doc, &tree); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	first, _ := q.Run(tree).Next()
	return gojq.Marshal(first)
}
