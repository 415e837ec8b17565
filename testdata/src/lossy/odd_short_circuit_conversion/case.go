package c

import "strconv"

// Allowed says whether a port passes a filter. A nil filter passes anything.
func Allowed(filter map[uint16]bool, text string) (bool, error) {
	port, err := strconv.Atoi(text)
	if err != nil {
		return false, err
	} else if filter == nil || filter[uint16(port)] { // want "intwidth/narrowed"
		return true, nil
	}
	return false, nil
}
