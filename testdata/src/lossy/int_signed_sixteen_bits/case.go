package c

import (
	"strconv"
	"strings"
)

// VLAN identifies a network segment.
type VLAN uint16

// ParseVLANs reads a comma-separated list.
func ParseVLANs(list string) ([]VLAN, error) {
	var ids []VLAN
	for _, field := range strings.Split(list, ",") {
		id, err := strconv.ParseInt(field, 10, 32)
		if err != nil {
			return nil, err
		}
		ids = append(ids, VLAN(id)) // want "intwidth/narrowed"
	}
	return ids, nil
}
