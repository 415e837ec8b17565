package c

import "strconv"

// Attribute is a stored number, kept as text.
type Attribute struct {
	Text string
}

// Integer gives the attribute without its fraction.
func (a Attribute) Integer() (int64, error) {
	f, err := strconv.ParseFloat(a.Text, 64)
	if err != nil {
		return 0, err
	}
	return int64(f), nil // want "intwidth/parsed-float"
}
