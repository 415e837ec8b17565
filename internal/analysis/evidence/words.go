package evidence

import (
	"slices"
	"strings"
	"unicode"
)

// words splits a name or a key into lower-case words: "parseHTTPPort" gives parse, http, port.
func words(name string) []string {
	var found []string
	runes, start := []rune(name), 0
	for i := 0; i <= len(runes); i++ {
		separator := i == len(runes) || !unicode.IsLetter(runes[i])
		if separator || i > start && unicode.IsUpper(runes[i]) &&
			(unicode.IsLower(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1])) {
			if i > start {
				found = append(found, strings.ToLower(string(runes[start:i])))
			}
			if start = i; separator {
				start++
			}
		}
	}
	return found
}

// A vocabulary is a set of words by which programmers say what a value is for.
type vocabulary []string

// newVocabulary takes words separated by spaces.
func newVocabulary(list string) vocabulary { return strings.Fields(list) }

// in reports whether a word of one of the names, or its singular, is in the vocabulary.
func (v vocabulary) in(names ...string) bool {
	for _, name := range names {
		for _, word := range words(name) {
			if slices.Contains(v, word) || slices.Contains(v, strings.TrimSuffix(word, "s")) {
				return true
			}
		}
	}
	return false
}
