package c

import "fmt"

// Prefs holds preferences as text.
type Prefs map[string]string

// Set stores a preference.
func (p Prefs) Set(key string, value any) {
	switch value := value.(type) {
	case bool:
		p[key] = "0"
		if value {
			p[key] = "1"
		}
	default:
		p[key] = fmt.Sprint(value)
	}
}

// On reads either spelling.
func (p Prefs) On(key string) bool { return p[key] == "true" || p[key] == "1" }
