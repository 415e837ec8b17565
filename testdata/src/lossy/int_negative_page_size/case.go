package c

import (
	"net/url"
	"strconv"
)

const maxPage = 500

// PageSize reads the limit parameter.
func PageSize(q url.Values) (uint32, error) {
	limit, err := strconv.Atoi(q.Get("limit"))
	if err != nil {
		return 0, err
	}
	if limit > maxPage {
		limit = maxPage
	}
	return uint32(limit), nil // want "intwidth/narrowed"
}
