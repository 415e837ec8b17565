package c

import (
	"errors"
	"fmt"
	"strconv"

	"fixtures/lossy/json_callback_asserts/records"
)

// Line gives the ID and the weight of a record. The fix of the decode must not keep either assertion from matching.
func Line(doc string) (line string, err error) {
	err = records.Visit(doc, func(record map[string]any) error {
		id, hasID := record["id"].(float64)
		weight, hasWeight := record["weight"].(float64)
		if !hasID || !hasWeight {
			return errors.New("a field is missing")
		}
		line = strconv.FormatInt(int64(id), 10) + fmt.Sprintf(" %.1f", weight) // want `jsonnumber/asserted strict`
		return nil
	})
	return line, err
}
