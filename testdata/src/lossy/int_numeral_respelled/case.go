package c

import (
	"encoding/json"
	"strconv"
)

// Integer also takes 7.0 and 1e3.
func Integer(n json.Number) (int64, error) {
	f, err := n.Float64() // want `intwidth/parsed-float strict`
	if err != nil {
		return 0, err
	}
	return strconv.ParseInt(strconv.FormatFloat(f, 'f', -1, 64), 10, 64)
}
