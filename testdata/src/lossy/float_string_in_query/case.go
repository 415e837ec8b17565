package c

import (
	"net/url"

	"github.com/zclconf/go-cty/cty"
)

// Query turns the arguments of a data source into a query string.
func Query(args map[string]cty.Value) string {
	q := url.Values{}
	for name, v := range args {
		switch v.Type() {
		case cty.String:
			q.Set(name, v.AsString())
		case cty.Number:
			q.Set(name, v.AsBigFloat().String()) // want "floatprec/ten-digits"
		}
	}
	return q.Encode()
}
