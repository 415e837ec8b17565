package c

import (
	"fmt"

	"github.com/go-viper/mapstructure/v2"
)

// Hosts reads one name or a list of names.
func Hosts(raw any) ([]string, error) {
	var hosts []string
	var err error
	switch v := raw.(type) {
	case string:
		err = mapstructure.WeakDecode(v, &hosts)
	case []string:
		err = mapstructure.WeakDecode(v, &hosts)
	default:
		err = fmt.Errorf("hosts: unexpected %T", raw)
	}
	return hosts, err
}
