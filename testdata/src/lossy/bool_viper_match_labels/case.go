package c

import (
	"strings"
	"time"

	"github.com/spf13/viper"
)

// Selector picks the namespaces to scrape.
type Selector struct {
	MatchLabels map[string]string `mapstructure:"match_labels"`
	Exclude     []string
	Resync      time.Duration
}

// LoadSelector reads the selector section of a YAML document.
func LoadSelector(doc string) (Selector, error) {
	v := viper.New()
	v.SetConfigType("yaml")
	if err := v.ReadConfig(strings.NewReader(doc)); err != nil {
		return Selector{}, err
	}
	var s Selector
	err := v.UnmarshalKey("selector", &s) // want "boolstring/weak-bool default"
	return s, err
}
