package session

import (
	"encoding/json"
)

type Session struct{ values map[string]any }

func Restore(stored string) (*Session, error) {
	s := &Session{}
	if err := json.Unmarshal([]byte(stored), &s.values); err != nil { // want "jsonnumber/handed-out strict"
		return nil, err
	}
	return s, nil
}

func (s *Session) Get(key string) any { return s.values[key] }
