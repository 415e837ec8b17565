package records

import "encoding/json"

func Visit(doc string, visit func(map[string]any) error) error {
	var record map[string]any
	if err := json.Unmarshal([]byte(doc), &record); err != nil { // want `jsonnumber/handed-out strict`
		return err
	}
	return visit(record)
}
