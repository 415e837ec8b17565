package c

import (
	"encoding/json"

	"fixtures/lossy/json_cross_callers_target/cache"
)

// Rename stores a copy of a profile under another name.
func Rename(store cache.Store, key, name string) ([]byte, error) {
	profile := map[string]any{}
	if err := store.Fetch(key, &profile); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	profile["name"] = name
	return json.Marshal(profile)
}
