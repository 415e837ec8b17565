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

func Literal(text string) any {
	if text == "true" {
		return true
	}
	if n, ok := readNumber(text); ok {
		return n
	}
	return text
}

func readNumber(text string) (float64, bool) {
	f, err := strconv.ParseFloat(text, 64)
	return f, err == nil
}

func Token(text string, quotes int) any {
	if quotes > 0 {
		return text
	}
	if b, err := strconv.ParseBool(text); err == nil { // want `boolstring/parsed strict`
		return b
	}
	return text
}

func Keyword(text string) any {
	switch text {
	case "null":
		return nil
	case "true":
		return true
	}
	return text
}
