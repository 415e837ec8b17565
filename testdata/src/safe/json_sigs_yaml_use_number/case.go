package c

import (
	"encoding/json"
	"fmt"

	k8syaml "sigs.k8s.io/yaml"
)

func keepNumbers(d *json.Decoder) *json.Decoder {
	d.UseNumber()
	return d
}

func Value(manifest []byte, name string) (string, error) {
	var values map[string]any
	if err := k8syaml.Unmarshal(manifest, &values, keepNumbers); err != nil {
		return "", err
	}
	return fmt.Sprint(values[name]), nil
}
