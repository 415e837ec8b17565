package c

import "github.com/zclconf/go-cty/cty"

// ByZone lists the hosts of each zone. A zone exists only once it has a host.
func ByZone(zoneOf map[string]string) cty.Value {
	groups := map[string][]cty.Value{}
	for host, zone := range zoneOf {
		groups[zone] = append(groups[zone], cty.StringVal(host))
	}
	attrs := map[string]cty.Value{}
	for zone, hosts := range groups {
		attrs[zone] = cty.SetVal(hosts)
	}
	return cty.ObjectVal(attrs)
}
