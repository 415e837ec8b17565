package c

func toFloat64(v any) (float64, bool) {
	switch n := v.(type) {
	case int:
		return float64(n), true // want `intwidth/compared strict`
	case int64:
		return float64(n), true // want `intwidth/compared strict`
	case float64:
		return n, true
	}
	return 0, false
}

// Rule targets a feature at one value of an attribute.
type Rule struct {
	Attribute string
	Equals    any
}

func (r Rule) Matches(user map[string]any) bool {
	have, ok1 := toFloat64(user[r.Attribute])
	want, ok2 := toFloat64(r.Equals)
	return ok1 && ok2 && have == want
}
