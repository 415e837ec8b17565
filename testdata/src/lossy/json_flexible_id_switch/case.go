package c

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// ID arrives as a number or as text.
type ID int64

// UnmarshalJSON implements json.Unmarshaler.
func (id *ID) UnmarshalJSON(data []byte) error {
	var raw any
	if err := json.Unmarshal(data, &raw); err != nil { // want "jsonnumber/integer strict"
		return err
	}
	switch v := raw.(type) {
	case float64:
		*id = ID(v)
	case string:
		n, err := strconv.ParseInt(v, 10, 64)
		*id = ID(n)
		return err
	default:
		return fmt.Errorf("id is a %T", raw)
	}
	return nil
}
