package c

import "strconv"

// Grade is a mark in one subject.
type Grade struct {
	Subject string
	Mark    uint8
}

// Maths reads a mark, and words the subject with fmt.
func Maths(math, fmt string, errors *int) ([1]Grade, error) {
	mark, err := strconv.Atoi(math)
	if err != nil {
		*errors++
		return [1]Grade{}, err
	}
	return [...]Grade{{fmt + "maths", uint8(mark)}}, nil // want "intwidth/narrowed"
}
