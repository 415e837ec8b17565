// Parse(`{"id":9007199254740993}`).Whole("id") is 9007199254740992; right is 9007199254740993.
package accessoronreturnedmap

import "encoding/json"

type Bag map[string]any

func Parse(doc []byte) (Bag, error) {
	var m map[string]any
	err := json.Unmarshal(doc, &m) // want "jsonnumber/integer strict"
	return Bag(m), err
}
func (b Bag) Whole(key string) int64 {
	switch n := b[key].(type) {
	case int64:
		return n
	case float64:
		return int64(n)
	}
	return 0
}
