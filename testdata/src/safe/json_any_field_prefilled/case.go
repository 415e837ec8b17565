package c

import (
	"encoding/json"
	"fmt"
)

// Account is a typed reply.
type Account struct{ ID int64 }

type reply struct{ Data any }

// Describe prints the account in a reply. Data holds a pointer, so the decoder fills the struct.
func Describe(body []byte) (string, error) {
	var account Account
	if err := json.Unmarshal(body, &reply{Data: &account}); err != nil {
		return "", err
	}
	return fmt.Sprintf("account %v", account.ID), nil
}
