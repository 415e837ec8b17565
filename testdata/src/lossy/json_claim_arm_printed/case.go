package c

import "fmt"

type Claims map[string]any

// Header gives a claim as text.
func (c Claims) Header(name string) string {
	switch claim := c[name].(type) {
	case string:
		return claim
	case float64:
		return fmt.Sprintf("%v", claim) // want `jsonnumber/asserted strict`
	}
	return ""
}
