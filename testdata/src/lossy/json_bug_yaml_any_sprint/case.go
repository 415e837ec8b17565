// Input YAML 1.10. Wrong: "1.1". Right: "1.10".
package yamlanysprint

import "fmt"

// Literal is a property of a template, which is stored as text.
type Literal struct{ Raw any }

// UnmarshalYAML keeps whatever the parser made of the scalar.
func (l *Literal) UnmarshalYAML(read func(any) error) error {
	var v any
	if err := read(&v); err != nil { // want "jsonnumber/scalar strict"
		return err
	}
	l.Raw = v
	return nil
}

// Text gives the literal for the store.
func (l Literal) Text() string { return fmt.Sprint(l.Raw) }
