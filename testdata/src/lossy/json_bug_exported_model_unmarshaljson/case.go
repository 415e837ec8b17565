// `{"values":{"id":9007199254740993}}` leaves 9007199254740992 in Values; right is ...993.
package exportedmodelunmarshaljson

import "encoding/json"

type Snapshot struct {
	Version string         `json:"version"`
	Values  map[string]any `json:"values"`
}

func (s *Snapshot) UnmarshalJSON(doc []byte) error {
	type plain Snapshot
	var p plain
	if err := json.Unmarshal(doc, &p); err != nil { // want "jsonnumber/handed-out strict"
		return err
	}
	*s = Snapshot(p)
	return nil
}
