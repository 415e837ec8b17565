package settings

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

var (
	topKeys      = []string{"level", "disable", "exclude", "override"}
	overrideKeys = []string{"paths", "level", "disable"}

	// examples show what each key takes, where the decoder would name a Go type.
	examples = map[string]string{
		"level":    `level = "strict"`,
		"disable":  `disable = ["ctytype"]`,
		"exclude":  `exclude = ["legacy/**"]`,
		"paths":    `paths = ["money/**"]`,
		"override": `[[override]]`,
	}
)

// parse reads the text of a settings file. Its errors start with name and a line.
func parse(name string, text []byte) (*document, error) {
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	content := new(document)
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(content)
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := strict.Errors[0].Position()
		return nil, fmt.Errorf("%s:%d: %w", name, line, unknownKey(strict.Errors[0].Key()))
	}
	if failure, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := failure.Position()
		return nil, fmt.Errorf("%s:%d: %s", name, line, describe(failure))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for i, override := range content.Overrides {
		if len(override.Paths) == 0 {
			return nil, fmt.Errorf("%s: override number %d has no paths: add a line such as %s", name, i+1, examples["paths"])
		}
	}
	return content, nil
}

func unknownKey(key toml.Key) error {
	if len(key) < 2 || key[0] != "override" {
		return unknown(key[0], "key", topKeys)
	}
	if key[1] == "exclude" {
		return errors.New(`"exclude" is no key of an override: move it above the first [[override]]`)
	}
	return unknown(key[1], "key of an override", overrideKeys)
}

func describe(failure *toml.DecodeError) string {
	message := strings.TrimPrefix(failure.Error(), "toml: ")
	key := failure.Key()
	if len(key) == 0 || !strings.HasPrefix(message, "cannot ") {
		return message
	}
	last := key[len(key)-1]
	if example, known := examples[last]; known {
		return fmt.Sprintf("%q has the wrong type: write it like %s", last, example)
	}
	return message
}
