package c

import (
	"fmt"
	"strings"
)

// Session keeps a visitor's state as text.
type Session struct{ data map[string]string }

func encode(value any) string {
	if on, ok := value.(bool); ok {
		if on {
			return "1" // want "boolstring/digit strict"
		}
		return "0"
	}
	return fmt.Sprint(value)
}

// Put stores a value.
func (s *Session) Put(key string, value any) {
	if s.data == nil {
		s.data = map[string]string{}
	}
	s.data[key] = encode(value)
}

// Bool reads a stored switch.
func (s *Session) Bool(key string) bool {
	switch strings.ToLower(s.data[key]) {
	case "true", "yes":
		return true
	}
	return false
}
