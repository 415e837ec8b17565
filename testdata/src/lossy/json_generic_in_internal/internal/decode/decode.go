package decode

import "encoding/json"

func As[T any](doc string) (value T, err error) {
	err = json.Unmarshal([]byte(doc), &value) // want `jsonnumber/handed-out strict`
	return value, err
}
