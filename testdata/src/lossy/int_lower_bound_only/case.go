package c

import (
	"errors"
	"strconv"
)

// Spec is the wanted state of a workload.
type Spec struct {
	Replicas *int32
}

// Scale applies the "replicas" annotation, if there is one.
func (s *Spec) Scale(annotations map[string]string) error {
	text, ok := annotations["replicas"]
	if !ok {
		return nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return err
	}
	if n < 0 {
		return errors.New("replicas must not be negative")
	}
	replicas := int32(n) // want "intwidth/narrowed"
	s.Replicas = &replicas
	return nil
}
