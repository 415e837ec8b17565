package c

import "github.com/zclconf/go-cty/cty"

// Group is a security group.
type Group struct{ Ports []uint16 }

func (g Group) ports() []cty.Value {
	var ports []cty.Value
	for _, p := range g.Ports {
		ports = append(ports, cty.NumberUIntVal(uint64(p)))
	}
	return ports
}

// Value exposes the group to expressions.
func (g Group) Value() cty.Value {
	return cty.ObjectVal(map[string]cty.Value{"ports": cty.SetVal(g.ports())}) // want "ctytype/empty strict"
}
