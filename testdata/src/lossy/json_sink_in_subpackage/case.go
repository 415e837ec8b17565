package c

import (
	"encoding/json"
	"strings"

	"fixtures/lossy/json_sink_in_subpackage/table"
)

// Rows renders the rows of a query result, one to a line.
func Rows(result []byte) (string, error) {
	var rows [][]any
	if err := json.Unmarshal(result, &rows); err != nil { // want "jsonnumber/printed strict"
		return "", err
	}
	var out strings.Builder
	for _, row := range rows {
		out.WriteString(table.Line(row) + "\n")
	}
	return out.String(), nil
}
