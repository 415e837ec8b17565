package c

import (
	"fmt"

	"github.com/cockroachdb/apd/v3"
)

type Sequence struct{ Next int64 }

// Restart handles ALTER SEQUENCE ... RESTART WITH literal.
func (s *Sequence) Restart(literal string) error {
	var n apd.BigInt
	if _, ok := n.SetString(literal, 10); !ok {
		return fmt.Errorf("%q is not an integer", literal)
	}
	s.Next = n.Int64() // want `intwidth/big strict`
	return nil
}
