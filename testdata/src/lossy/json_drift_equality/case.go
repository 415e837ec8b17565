package c

import (
	"encoding/json"
	"reflect"
)

type Resource struct{ Desired, Live string }

func normalise(doc string) (map[string]any, error) {
	var m map[string]any
	err := json.Unmarshal([]byte(doc), &m) // want "jsonnumber/compared strict"
	delete(m, "etag")
	return m, err
}

func (r Resource) Drifted() (bool, error) {
	desired, err := normalise(r.Desired)
	if err != nil {
		return false, err
	}
	live, err := normalise(r.Live)
	if err != nil {
		return false, err
	}
	return !reflect.DeepEqual(desired, live), nil
}
