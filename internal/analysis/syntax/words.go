package syntax

import (
	"go/ast"
	"slices"
	"strings"
	"unicode"
)

// Words splits a name or a key into lower-case words: "parseHTTPPort" gives parse, http, port.
func Words(name string) []string {
	var words []string
	runes, start := []rune(name), 0
	for i := 0; i <= len(runes); i++ {
		separator := i == len(runes) || !unicode.IsLetter(runes[i])
		if separator || i > start && unicode.IsUpper(runes[i]) &&
			(unicode.IsLower(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1])) {
			if i > start {
				words = append(words, strings.ToLower(string(runes[start:i])))
			}
			if start = i; separator {
				start++
			}
		}
	}
	return words
}

// A Vocabulary is a set of words by which programmers say what a value is for.
type Vocabulary []string

// NewVocabulary takes words separated by spaces.
func NewVocabulary(words string) Vocabulary { return strings.Fields(words) }

// In reports whether a word of name, or its singular, is in the vocabulary.
func (v Vocabulary) In(name string) bool {
	return slices.ContainsFunc(Words(name), func(word string) bool {
		return slices.Contains(v, word) || slices.Contains(v, strings.TrimSuffix(word, "s"))
	})
}

var (
	measures = NewVocabulary("time date timeout ttl duration interval delay expiry expires exp iat nbf age second sec ms millis minute hour day " +
		"port status code version priority weight retries retry attempt page line column index width height length " +
		"percent ratio rate score size kb mb gb swap memory mem disk cpu")
	unbounded = NewVocabulary("id ns nano nanos nanosecond")
)

// IsMeasure reports whether a name says that a number is a time, a size or a small count, none of which nears 2^53.
func IsMeasure(name string) bool { return measures.In(name) && !unbounded.In(name) }

var positions = NewVocabulary("index idx key position step")

// IsPosition reports whether an expression names a place in a list, which is small whatever its type.
func IsPosition(number ast.Expr) bool {
	for n := range ast.Preorder(number) {
		if _, isLookup := n.(*ast.IndexExpr); isLookup {
			return false
		}
		if call, ok := n.(*ast.CallExpr); ok && len(call.Args) > 0 {
			return false
		}
		if id, ok := n.(*ast.Ident); ok && positions.In(id.Name) {
			return true
		}
	}
	return false
}
