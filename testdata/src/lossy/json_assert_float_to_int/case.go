package c

import (
	"encoding/json"
	"errors"
)

// UserID reads the "uid" claim of a token's payload.
func UserID(payload []byte) (int64, error) {
	var claims map[string]any
	if err := json.Unmarshal(payload, &claims); err != nil { // want "jsonnumber/integer strict"
		return 0, err
	}
	uid, ok := claims["uid"].(float64)
	if !ok {
		return 0, errors.New("no numeric uid claim")
	}
	return int64(uid), nil
}
