package c

import (
	"fmt"

	"github.com/mitchellh/mapstructure"
)

// Validate checks that a default can be read as a number. The decoded value is dropped.
func Validate(value any) error {
	var n int
	if err := mapstructure.WeakDecode(value, &n); err != nil {
		return fmt.Errorf("default: %w", err)
	}
	return nil
}
