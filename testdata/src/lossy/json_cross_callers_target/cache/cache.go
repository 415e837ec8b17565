package cache

import (
	"encoding/json"
	"errors"
)

type Store map[string]string

var ErrMiss = errors.New("cache: miss")

func (s Store) Fetch(key string, dst any) error {
	text, ok := s[key]
	if !ok {
		return ErrMiss
	}
	return json.Unmarshal([]byte(text), dst) // want "jsonnumber/handed-out strict"
}
