package c

import "strconv"

// Matches reports whether a filter selects a port. "*" and "-1" select all.
func Matches(filter string, port uint16) (bool, error) {
	if filter == "*" {
		return true, nil
	}
	n, err := strconv.Atoi(filter)
	if err != nil {
		return false, err
	}
	return n == -1 || uint16(n) == port, nil // want "intwidth/narrowed"
}
