package c

import (
	"encoding/json"
	"errors"
)

// Trade is one row of an exchange's feed.
type Trade struct {
	ID    int64
	Price float64
}

// ParseTrade reads [id, price].
func ParseTrade(line []byte) (Trade, error) {
	var row []any
	if err := json.Unmarshal(line, &row); err != nil { // want "jsonnumber/integer strict"
		return Trade{}, err
	}
	if len(row) != 2 {
		return Trade{}, errors.New("want two columns")
	}
	return Trade{ID: int64(row[0].(float64)), Price: row[1].(float64)}, nil
}
