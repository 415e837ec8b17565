package c

import (
	"fmt"
	"math"
)

type Usage struct{ CPUCores float64 }

func (u Usage) String() string {
	return fmt.Sprintf("%dm", int64(math.Ceil(u.CPUCores*1000)))
}
