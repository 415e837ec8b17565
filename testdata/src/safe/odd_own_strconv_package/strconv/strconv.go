package strconv

import "errors"

// Atoi is the value of a single digit.
func Atoi(s string) (int, error) {
	if len(s) != 1 || s[0] < '0' || s[0] > '9' {
		return 0, errors.New("not a digit")
	}
	return int(s[0] - '0'), nil
}
