// Same(`{"id":9007199254740993}`, `{"id":9007199254740992}`) is true; right is false.
package decodeddeepequal

import (
	"encoding/json"
	"reflect"
)

func Same(pattern, body string) bool {
	var want, got any
	if json.Unmarshal([]byte(pattern), &want) != nil { // want "jsonnumber/compared strict"
		return false
	}
	if json.Unmarshal([]byte(body), &got) != nil { // want "jsonnumber/compared strict"
		return false
	}
	return reflect.DeepEqual(want, got)
}
