package c

import (
	"fmt"
)

func Label(name string, sizeBytes int64) string {
	return fmt.Sprintf("%s, %.1f MB", name, float64(sizeBytes)/1e6)
}
