package audit

import (
	"encoding/json"
	"io"
)

// Entry is one event.
type Entry struct {
	Action  string
	Details map[string]any
}

// Log writes entries as JSON lines.
type Log struct{ W io.Writer }

// Add writes an entry.
func (l *Log) Add(e Entry) error { return json.NewEncoder(l.W).Encode(e) }
