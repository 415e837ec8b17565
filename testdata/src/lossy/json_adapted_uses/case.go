package c

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"

	"github.com/spf13/cast"
	"gopkg.in/yaml.v3"
)

func Same(a, b string) bool {
	var x, y any
	return json.Unmarshal([]byte(a), &x) == nil && json.Unmarshal([]byte(b), &y) == nil && reflect.DeepEqual(x, y) // want "jsonnumber/compared strict" "jsonnumber/compared strict"
}

func Line(doc string) string {
	var m map[string]any
	_ = json.Unmarshal([]byte(doc), &m) // want "jsonnumber/printed strict"
	line := fmt.Sprintf("%v %.0f %g %.2f %e ", m["id"], m["id"], m["price"], m["price"], m["price"]) + fmt.Sprint(m["count"], m["count"])
	if m["count"] == 7.0 {
		line += " seven"
	}
	switch m["price"] {
	case 1.5:
		line += " cheap"
	}
	return line
}

func AsYAML(doc string) (string, error) {
	var m map[string]any
	_ = json.Unmarshal([]byte(doc), &m) // want "jsonnumber/encoded strict"
	text, err := yaml.Marshal(m)
	return string(text), err
}

func Cast(doc string) int {
	var v any
	_ = json.Unmarshal([]byte(doc), &v) // want "jsonnumber/integer strict"
	return cast.ToInt(v)
}

func Nearest(doc string) (int64, error) {
	var v any
	if err := json.Unmarshal([]byte(doc), &v); err != nil { // want "jsonnumber/integer strict"
		return 0, err
	}
	return int64(math.Round(v.(float64))), nil
}
