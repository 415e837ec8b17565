package c

import (
	"encoding/json"
	"math"
)

// Execer runs a statement.
type Execer interface {
	Exec(statement string, args ...any) error
}

// Replay applies one entry of the replication log.
func Replay(db Execer, entry []byte) error {
	var stmt struct {
		SQL    string `json:"sql"`
		Params []any  `json:"params"`
	}
	if err := json.Unmarshal(entry, &stmt); err != nil { // want "jsonnumber/integer strict"
		return err
	}
	for i, p := range stmt.Params {
		// Whole numbers must bind as INTEGER, not REAL.
		if f, ok := p.(float64); ok && f == math.Trunc(f) {
			stmt.Params[i] = int64(f)
		}
	}
	return db.Exec(stmt.SQL, stmt.Params...)
}
