package c

import (
	"net/url"

	"github.com/mitchellh/mapstructure"
)

// Booking is the posted form.
type Booking struct {
	Room     int
	Postcode string
	Guests   []int
}

// Bind reads the form.
func Bind(form url.Values) (Booking, error) {
	flat := make(map[string]string, len(form))
	for name := range form {
		flat[name] = form.Get(name)
	}
	var b Booking
	err := mapstructure.WeakDecode(flat, &b) // want "mapstructweak/octal default"
	return b, err
}
