package c

import (
	"net/url"
	"strconv"
)

// Filters types each query parameter by its look.
func Filters(query url.Values) map[string]any {
	filters := map[string]any{}
	for name := range query {
		raw := query.Get(name)
		if n, err := strconv.ParseInt(raw, 10, 64); err == nil { // want `boolstring/numeral strict`
			filters[name] = n
		} else if b, err := strconv.ParseBool(raw); err == nil { // want `boolstring/parsed strict`
			filters[name] = b
		} else {
			filters[name] = raw
		}
	}
	return filters
}
