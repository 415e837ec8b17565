package c

import (
	"fmt"

	"fixtures/safe/json_callers_typed_target/cache"
)

type Profile struct {
	ID int64 `json:"id"`
}

func Link(stored string) (string, error) {
	var p Profile
	if err := cache.Load(stored, &p); err != nil {
		return "", err
	}
	return fmt.Sprintf("/u/%v", p.ID), nil
}
