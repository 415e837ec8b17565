package c

import "encoding/json"

// Manifest keeps the keys that it does not know.
type Manifest struct {
	Name  string
	extra map[string]any
}

// UnmarshalJSON implements json.Unmarshaler.
func (m *Manifest) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, &m.extra); err != nil { // want "jsonnumber/encoded strict"
		return err
	}
	m.Name, _ = m.extra["name"].(string)
	delete(m.extra, "name")
	return nil
}

// MarshalJSON implements json.Marshaler.
func (m Manifest) MarshalJSON() ([]byte, error) {
	out := map[string]any{"name": m.Name}
	for key, value := range m.extra {
		out[key] = value
	}
	return json.Marshal(out)
}
