package c

import (
	"fmt"
)

type Tip struct{ Cents int32 }

func (t Tip) String() string { return fmt.Sprintf("%.2f", float64(t.Cents)/100) }
