package c

import (
	"database/sql"
	"encoding/json"
)

// Insert stores a row that arrives as a JSON array.
func Insert(db *sql.DB, row []byte) error {
	var args []any
	if err := json.Unmarshal(row, &args); err != nil { // want "jsonnumber/encoded strict"
		return err
	}
	_, err := db.Exec("INSERT INTO users VALUES (?, ?)", args...)
	return err
}
