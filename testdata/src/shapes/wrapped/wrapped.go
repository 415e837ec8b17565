// Package wrapped decodes through a wrapper in another package.
package wrapped

import "fixtures/shapes/wrapped/lenient"

func Default(value any) (text string, err error) {
	err = lenient.Decode(value, &text) // want `boolstring/weak-bool default`
	return text, err
}

func Switch(value any) (on bool, err error) {
	err = lenient.Decode(value, &on)
	return on, err
}
