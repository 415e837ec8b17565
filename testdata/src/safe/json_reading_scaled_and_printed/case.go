package c

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Fahrenheit prints a sensor's reading.
func Fahrenheit(msg []byte) (string, error) {
	var reading map[string]any
	if err := json.Unmarshal(msg, &reading); err != nil {
		return "", err
	}
	switch c := reading["celsius"].(type) {
	case float64:
		return fmt.Sprintf("%.1f F", c*9/5+32), nil
	case string:
		return "", fmt.Errorf("sensor says %v", c)
	}
	return "", errors.New("no reading")
}
