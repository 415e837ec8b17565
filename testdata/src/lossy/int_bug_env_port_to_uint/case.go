// With APP_PORT=-1, Port() is 18446744073709551615; right is the default or an error.
package envporttouint

import (
	"os"
	"strconv"
)

func Port() uint { return defaultPort() }
func defaultPort() uint {
	if text := os.Getenv("APP_PORT"); text != "" {
		n, err := strconv.Atoi(text)
		if err == nil {
			return uint(n) // want `intwidth/narrowed strict`
		}
	}
	return 8555
}
