package c

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

func get[T any](object map[string]any, key string) T {
	value, _ := object[key].(T)
	return value
}

// Annotate asks for the type of a number in each way that is no assertion to float64.
func Annotate(doc string) (string, error) {
	var object map[string]any
	if err := json.Unmarshal([]byte(doc), &object); err != nil { // want `jsonnumber/encoded strict`
		return "", err
	}
	sizes, _ := object["sizes"].([]any)
	_, isStringer := object["price"].(fmt.Stringer)
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(object["price"])
	notes := fmt.Sprintf("%.1f %t %t %t %s %x", 2*get[float64](object, "price"), isStringer, slices.Contains(sizes, 2.0),
		reflect.ValueOf(object["price"]).Kind() == reflect.Float64, map[any]string{1.5: "known"}[object["price"]], hash.Sum(nil)[:2])
	id, err := json.Marshal(object["id"])
	return string(id) + " " + notes, err
}
