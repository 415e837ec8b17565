package c

import (
	"fmt"
	"math"

	"github.com/hashicorp/terraform-plugin-framework/types"
)

type Model struct{ Port types.Int64 }

func (m Model) ListenPort() (uint16, error) {
	port := m.Port.ValueInt64()
	if port < 1 || port > math.MaxUint16 {
		return 0, fmt.Errorf("port %d is out of range", port)
	}
	return uint16(port), nil
}
