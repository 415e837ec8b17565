package c

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

// fakeAPI answers requests in memory.
type fakeAPI func(*http.Request) string

func (f fakeAPI) RoundTrip(r *http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: 200, Body: io.NopCloser(strings.NewReader(f(r)))}, nil
}

// secondQuery gives the request that follows a page ending at the given sort key.
func secondQuery(key string) (string, error) {
	var sent []string
	_, err := AllIDs(&http.Client{Transport: fakeAPI(func(r *http.Request) string {
		b, _ := io.ReadAll(r.Body)
		if sent = append(sent, string(b)); len(sent) > 1 {
			return `{}`
		}
		return `{"hits":{"hits":[{"_id":"a","sort":` + key + `}]}}`
	})}, "/logs/_search")
	return strings.TrimSpace(sent[len(sent)-1]), err
}

func TestOrdinary(t *testing.T) {
	if got, err := secondQuery(`[12,"a"]`); err != nil || got != `{"size":500,"search_after":[12,"a"]}` {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	if got, err := secondQuery(`[1700000000123456789]`); err != nil || got != `{"size":500,"search_after":[1700000000123456789]}` {
		t.Errorf("got %v, %v", got, err)
	}
}
