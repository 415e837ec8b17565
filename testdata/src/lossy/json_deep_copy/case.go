package c

import "encoding/json"

// State is a saved session.
type State struct{ Vars map[string]any }

func (s State) clone() (out State) {
	data, _ := json.Marshal(s)
	_ = json.Unmarshal(data, &out) // want "jsonnumber/encoded strict"
	return out
}

// Public encodes a copy of the state without its token.
func (s State) Public() ([]byte, error) {
	c := s.clone()
	delete(c.Vars, "token")
	return json.Marshal(c.Vars)
}
