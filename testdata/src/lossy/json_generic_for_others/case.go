package c

import "encoding/json"

type Page[T any] struct{ Items []T }

func Read[T any](reply string) (page Page[T], err error) {
	err = json.Unmarshal([]byte(reply), &page) // want `jsonnumber/handed-out strict`
	return page, err
}
