package c

import "encoding/json"

func parse[T any](doc string) (v T, err error) {
	err = json.Unmarshal(target(doc, &v)) // want "jsonnumber/encoded strict"
	return
}

func target(doc string, into any) ([]byte, any) { return []byte(doc), into }

// Tail drops the first element of a list.
func Tail(doc string) ([]byte, error) {
	list, err := parse[[]any](doc)
	if err != nil || len(list) == 0 {
		return nil, err
	}
	return json.Marshal(list[1:])
}
