package c

import "github.com/go-viper/mapstructure/v2"

// Patch names the settings to change.
type Patch struct {
	Title    string
	Archived *bool
}

// Form is a patch as the old API takes it.
type Form struct{ Title, Archived string }

// ToForm copies a patch into a form.
func ToForm(p *Patch) (Form, error) {
	var f Form
	err := mapstructure.WeakDecode(p, &f) // want "boolstring/weak-bool default"
	return f, err
}
