package c

import (
	"cmp"

	"fixtures/lossy/int_ordered_by_cmp_compare/conv"
)

func Order(a, b any) (int, error) {
	return cmp.Compare(conv.Float(a), conv.Float(b)), nil // want `intwidth/compared strict` `intwidth/compared strict`
}
