// Package documents holds the shapes that real modules decode JSON in.
package documents

import "encoding/json"

type Policy struct {
	Name  string
	Cache any `json:"-"`
}

func Clone(data []byte) ([]byte, error) {
	var p Policy
	if err := json.Unmarshal(data, &p); err != nil {
		return nil, err
	}
	return json.Marshal(p)
}

// double is the number of a language that has no others.
type double struct{ value float64 }

func (d double) Index() int64 { return int64(d.value) }

func Parse(data []byte) int64 {
	var v any
	_ = json.Unmarshal(data, &v)
	f, _ := v.(float64)
	return double{f}.Index()
}

type Result struct{ Content any }

func (r *Result) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &r.Content) // want "jsonnumber/encoded strict"
}

func (r Result) MarshalJSON() ([]byte, error) { return json.Marshal(r.Content) }

type Store interface{ InsertOne(document any) error }

func Save(store Store, body []byte) error {
	var document map[string]any
	if err := json.Unmarshal(body, &document); err != nil { // want "jsonnumber/handed-out strict"
		return err
	}
	return store.InsertOne(document)
}
