package c

import "github.com/spf13/viper"

// Settings adds typed readers to viper.
type Settings struct{ *viper.Viper }

// TTL reads the hop limit, after its default is set.
func (s Settings) TTL() (ttl uint8, err error) {
	defer func() {
		err = s.UnmarshalKey( // want "mapstructweak/out-of-range default"
			"ttl",
			&ttl, // the named result
		)
	}()
	s.SetDefault("ttl", 64)
	return
}
