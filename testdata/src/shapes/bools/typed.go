package bools

import (
	"database/sql"
	"encoding/json"
	"strconv"
)

func KeyFor(destination any, key string) any {
	switch destination.(type) {
	case *bool, *sql.NullBool:
		if b, err := strconv.ParseBool(key); err == nil {
			return b
		}
	}
	return key
}

func Scalar(text string) any {
	switch text {
	case "true":
		return true
	case "false":
		return false
	}
	var n float64
	if json.Unmarshal([]byte(text), &n) == nil {
		return n
	}
	return text
}
