package c

import "github.com/mitchellh/mapstructure"

// Alarm fires when a reading passes its threshold.
type Alarm struct {
	Threshold float32
	Ratio     float32
}

// ParseAlarm decodes a rule and names the keys that it did not understand.
func ParseAlarm(rule map[string]any) (Alarm, []string, error) {
	var (
		a  Alarm
		md mapstructure.Metadata
	)
	err := mapstructure.WeakDecodeMetadata(rule, &a, &md) // want "mapstructweak/rounded default"
	return a, md.Unused, err
}
