package c

import (
	"errors"

	"fixtures/lossy/json_cross_accessor/session"
)

func UserID(cookie string) (int64, error) {
	s, err := session.Restore(cookie)
	if err != nil {
		return 0, err
	}
	id, ok := s.Get("uid").(float64)
	if !ok {
		return 0, errors.New("not signed in")
	}
	return int64(id), nil // want "jsonnumber/asserted strict"
}
