package c

import (
	"bufio"
	"encoding/json"
	"io"

	"fixtures/lossy/json_lines_to_audit_package/audit"
)

// Import writes each line of an export to the audit log, and skips broken lines.
func Import(log *audit.Log, export io.Reader) error {
	lines := bufio.NewScanner(export)
	for lines.Scan() {
		var details map[string]any
		if json.Unmarshal(lines.Bytes(), &details) != nil { // want "jsonnumber/encoded strict"
			continue
		}
		if err := log.Add(audit.Entry{Action: "import", Details: details}); err != nil {
			return err
		}
	}
	return lines.Err()
}
