// Input YAML "account_id: 012345678901". Wrong: "12345678901". Right: "012345678901", or an
// error.
package viperdigitstostring

import "github.com/spf13/viper"

// Settings is the configuration of a client.
type Settings struct {
	Region    string `mapstructure:"region"`
	AccountID string `mapstructure:"account_id"`
}

// Load fills Settings from a file that v has read.
func Load(v *viper.Viper) (Settings, error) {
	var s Settings
	err := v.UnmarshalExact(&s) // want "mapstructweak/float-to-text strict"
	return s, err
}
