// Unsigned(int64(-1)) is 18446744073709551615; right is an error, as for "-1".
package anyinttounsigned

import (
	"fmt"
	"strconv"
)

func Unsigned(input any) (uint64, error) {
	switch v := input.(type) {
	case string:
		return strconv.ParseUint(v, 10, 64)
	case int64:
		return uint64(v), nil // want `intwidth/sign default`
	}
	return 0, fmt.Errorf("%T is not unsigned", input)
}
