package c

import (
	"fmt"
	"net/http"
	"strconv"
)

// SetOption writes an option as a header.
func SetOption(h http.Header, name string, value any) {
	if on, ok := value.(bool); ok {
		if on {
			h.Set(name, "1")
		} else {
			h.Set(name, "0")
		}
		return
	}
	h.Set(name, fmt.Sprint(value))
}

// Option reads a switch.
func Option(h http.Header, name string) (bool, error) {
	if h.Get(name) == "true" {
		return true, nil
	}
	return strconv.ParseBool(h.Get(name))
}
