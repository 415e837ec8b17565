package c

import (
	"fmt"
	"io"

	"fixtures/lossy/json_cross_callback/ndjson"
)

// Column gives one field of each record of a log.
func Column(log io.Reader, field string) ([]string, error) {
	var cells []string
	err := ndjson.Each(log, func(record map[string]any) {
		cells = append(cells, fmt.Sprint(record[field]))
	})
	return cells, err
}
