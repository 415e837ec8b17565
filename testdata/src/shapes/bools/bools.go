// Package bools holds the shapes that real modules read bools in.
package bools

import "strconv"

func Field(example any, text string) any {
	if _, ok := example.(bool); ok {
		if b, err := strconv.ParseBool(text); err == nil {
			return b
		}
	}
	return text
}
