package c

import (
	"fmt"

	"github.com/spf13/cast"
	"go.yaml.in/yaml/v3"
)

type Route struct{ Weight int16 }

// RouteFrom reads the front matter of a route's file.
func RouteFrom(header []byte) (Route, error) {
	var matter map[string]any
	if err := yaml.Unmarshal(header, &matter); err != nil {
		return Route{}, err
	}
	weight, err := cast.ToInt16E(matter["weight"]) // want `intwidth/cast strict`
	if err != nil {
		return Route{}, fmt.Errorf("weight: %w", err)
	}
	return Route{weight}, nil
}
