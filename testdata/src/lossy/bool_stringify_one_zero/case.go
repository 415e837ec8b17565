package c

import (
	"fmt"
	"strconv"
)

// Attrs holds a resource's attributes as text.
type Attrs map[string]string

// Set stores a value.
func (a Attrs) Set(key string, value any) {
	switch v := value.(type) {
	case string:
		a[key] = v
	case int:
		a[key] = strconv.Itoa(v)
	case bool:
		if v {
			a[key] = "1" // want "boolstring/digit strict"
		} else {
			a[key] = "0"
		}
	default:
		a[key] = fmt.Sprint(v)
	}
}

// Enabled reports whether a switch is on.
func (a Attrs) Enabled(key string) bool { return a[key] == "true" }
