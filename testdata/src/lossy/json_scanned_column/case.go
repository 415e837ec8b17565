package c

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// Extras is a JSON column.
type Extras map[string]any

// Scan reads the column.
func (e *Extras) Scan(column any) error {
	data, ok := column.([]byte)
	if !ok {
		return fmt.Errorf("extras cannot be a %T", column)
	}
	return json.Unmarshal(data, e) // want "jsonnumber/encoded strict"
}

// Value writes the column.
func (e Extras) Value() (driver.Value, error) { return json.Marshal(e) }
