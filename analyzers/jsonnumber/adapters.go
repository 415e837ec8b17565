// These are the functions by which a fix gives old code the types that it had.

package jsonnumber

import (
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
)

var (
	numberAsFloat = fix.Helper{Name: "numberAsFloat", Code: `
// NAME turns a json.Number into a float64, and leaves anything else as it is.
func NAME(v any) any {
	if n, ok := v.(@lib.Number); ok {
		v, _ = n.Float64()
	}
	return v
}`}

	numberAsBig = fix.Helper{Name: "numberAsBig", Code: `
// NAME turns a json.Number into a float that fmt prints with every digit of an integer.
func NAME(v any) any {
	if n, ok := v.(@lib.Number); ok {
		if whole, ok := new(@big.Int).SetString(n.String(), 10); ok {
			return new(@big.Float).SetInt(whole)
		}
		v, _ = n.Float64()
	}
	return v
}`}

	floatsExceptLong  = floatsExcept("floatsExceptLong", "1<<53", "from 2^53 up")
	floatsExceptLarge = floatsExcept("floatsExceptLarge", "1e6", "that would print with an exponent")

	plainNumbers = copier("plainNumbers", "an int64 for each integer that fits one, and a float64 for each fraction", `
		if whole, err := v.Int64(); err == nil {
			return whole
		} else if f, _ := v.Float64(); @strings.ContainsAny(v.String(), ".eE") {
			return f
		}`)
)

func floatsExcept(name, limit, integers string) fix.Helper {
	return copier(name, "a float64 for each number but an integer "+integers, `
		if f, _ := v.Float64(); -`+limit+` < f && f < `+limit+` || @strings.ContainsAny(v.String(), ".eE") {
			return f
		} else if whole, err := v.Int64(); err == nil {
			return whole
		}`)
}

// copier is a helper that copies decoded JSON, and converts each json.Number in it.
func copier(name, summary, number string) fix.Helper {
	return fix.Helper{Name: name, Code: `
// NAME copies decoded JSON, with ` + summary + `.
func NAME(value any) any {
	switch v := value.(type) {
	case @lib.Number:` + number + `
	case []any:
		list := append(v[:0:0], v...)
		for i := range list {
			list[i] = NAME(list[i])
		}
		return list
	case map[string]any:
		if v != nil {
			object := make(map[string]any, len(v))
			for key := range v {
				object[key] = NAME(v[key])
			}
			return object
		}
	}
	return value
}`}
}
