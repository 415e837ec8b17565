package store

import (
	"encoding/json"
	"sync/atomic"
)

var last atomic.Value

func Load(doc string) (fields map[string]any) {
	_ = json.Unmarshal([]byte(doc), &fields) // want `jsonnumber/handed-out strict`
	last.Store(fields)
	return fields
}

func LastQuota() float64 {
	quota, _ := last.Load().(map[string]any)["quota"].(float64)
	return quota
}
