// Limit(FromJSON(`{"limit":2592000}`)) fails on "2.592e+06"; right is 2592000.
package resolverclosureprinted

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
)

type Source interface{ Lookup(name string) any }
type sourceFunc func(name string) any

func (f sourceFunc) Lookup(name string) any { return f(name) }
func FromJSON(r io.Reader) (Source, error) {
	values := map[string]any{}
	err := json.NewDecoder(r).Decode(&values) // want "jsonnumber/printed strict"
	return sourceFunc(func(name string) any { return values[name] }), err
}
func Limit(s Source) (int64, error) {
	switch v := s.Lookup("limit").(type) {
	case int, int64, float64:
		return strconv.ParseInt(fmt.Sprintf("%v", v), 10, 64)
	}
	return 0, fmt.Errorf("not a number")
}
