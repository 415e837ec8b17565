package c

import (
	"fixtures/lossy/float_distinct_keyed/coerce"
)

// CountDistinct implements COUNT(DISTINCT column) for numbers.
func CountDistinct(column []any) (int, error) {
	seen := map[float64]struct{}{}
	for _, cell := range column {
		key, err := coerce.Float(cell) // want `intwidth/compared strict`
		if err != nil {
			return 0, err
		}
		seen[key] = struct{}{}
	}
	return len(seen), nil
}
