package c

import "strconv"

type Claims map[string]any

// Header gives a claim as text.
func (c Claims) Header(name string) string {
	switch claim := c[name].(type) {
	case string:
		return claim
	case float64:
		return strconv.FormatFloat(claim, 'f', -1, 64)
	}
	return ""
}
