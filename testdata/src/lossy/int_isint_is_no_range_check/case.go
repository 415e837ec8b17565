package c

import (
	"errors"
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// DiskSize reads the size attribute of a volume.
func DiskSize(attr tftypes.Value) (uint64, error) {
	var n big.Float
	if err := attr.As(&n); err != nil {
		return 0, err
	}
	if !n.IsInt() {
		return 0, errors.New("size must be whole")
	}
	size, _ := n.Uint64() // want "intwidth/big"
	return size, nil
}
