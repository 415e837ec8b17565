// Package lenient wraps weak decoding for the packages of its module.
package lenient

import "github.com/go-viper/mapstructure/v2"

func Decode(input, output any) error {
	return mapstructure.WeakDecode(input, output) // want `mapstructweak/out-of-range default`
}
