package c

import "encoding/json"

// Claims is the payload of a token.
type Claims struct {
	UID json.Number `json:"uid"`
}

// User is the account that the token is for.
func (c Claims) User() (int32, error) {
	uid, err := c.UID.Int64()
	if err != nil {
		return 0, err
	}
	return int32(uid), nil // want "intwidth/narrowed"
}
