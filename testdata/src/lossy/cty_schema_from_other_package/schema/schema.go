package schema

import "github.com/zclconf/go-cty/cty"

// Backend is what a user may write for a backend.
func Backend() cty.Type {
	return cty.ObjectWithOptionalAttrs(map[string]cty.Type{"host": cty.String, "port": cty.Number}, []string{"port"})
}
