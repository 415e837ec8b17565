// Package directed has directives that name a kind or cover a file.
package directed

import (
	"math/big"
	"strconv"
)

func Ignored(text string) (uint16, error) {
	n, err := strconv.Atoi(text)
	return uint16(n), err //precisionvet:ignore intwidth/narrowed the caller has checked it
}

func OtherKind(n *big.Float) string {
	return n.String() /* want `floatprec/ten-digits` `suppresses nothing` */ //precisionvet:ignore floatprec/constant this names another kind
}

func AboveTheLevel(text string) (int32, error) {
	n, err := strconv.Atoi(text)
	return int32(n), err //precisionvet:ignore intwidth only strict reports this
}
