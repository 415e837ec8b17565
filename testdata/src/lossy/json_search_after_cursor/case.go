package c

import (
	"bytes"
	"encoding/json"
	"net/http"
)

type page struct {
	Hits struct {
		Hits []struct {
			ID   string        `json:"_id"`
			Sort []interface{} `json:"sort"`
		} `json:"hits"`
	} `json:"hits"`
}

type query struct {
	Size        int           `json:"size"`
	SearchAfter []interface{} `json:"search_after,omitempty"`
}

// AllIDs pages through an index and lists its documents.
func AllIDs(hc *http.Client, endpoint string) ([]string, error) {
	var ids []string
	q := query{Size: 500}
	for {
		var buf bytes.Buffer
		if err := json.NewEncoder(&buf).Encode(q); err != nil {
			return nil, err
		}
		resp, err := hc.Post(endpoint, "application/json", &buf)
		if err != nil {
			return nil, err
		}
		var p page
		err = json.NewDecoder(resp.Body).Decode(&p) // want "jsonnumber/encoded strict"
		resp.Body.Close()
		if err != nil || len(p.Hits.Hits) == 0 {
			return ids, err
		}
		for _, hit := range p.Hits.Hits {
			ids = append(ids, hit.ID)
			q.SearchAfter = hit.Sort
		}
	}
}
