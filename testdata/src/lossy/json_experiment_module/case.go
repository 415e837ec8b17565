package c

import "github.com/go-json-experiment/json"

func Echo(doc string) (string, error) {
	var request struct{ ID any }
	if err := json.Unmarshal([]byte(doc), &request); err != nil { // want `jsonnumber/encoded strict`
		return "", err
	}
	reply, err := json.Marshal(request)
	return string(reply), err
}
