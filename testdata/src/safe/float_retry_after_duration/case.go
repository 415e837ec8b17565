package c

import (
	"net/http"
	"strconv"
	"time"
)

func RetryAfter(h http.Header) (time.Duration, error) {
	seconds, err := strconv.ParseFloat(h.Get("Retry-After"), 64)
	if err != nil {
		return 0, err
	}
	return time.Duration(seconds * 1e9), nil
}
