package c

import (
	"fmt"
)

// Quota is a number of bytes in a BIGINT column.
type Quota uint64

func (q *Quota) Scan(src any) error {
	if src == nil {
		*q = 0
		return nil
	}
	n, ok := src.(int64)
	if !ok {
		return fmt.Errorf("cannot scan %T into Quota", src)
	}
	*q = Quota(n) // want `intwidth/sign strict`
	return nil
}
