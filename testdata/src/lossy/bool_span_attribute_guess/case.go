package c

import (
	"net/http"
	"strconv"
	"strings"
)

// Attribute is a typed label on a span.
type Attribute struct {
	Key   string
	Value any
}

// FromBaggage types the members of a baggage header, so that the backend can filter on them.
func FromBaggage(h http.Header) []Attribute {
	var attrs []Attribute
	for member := range strings.SplitSeq(h.Get("Baggage"), ",") {
		key, text, ok := strings.Cut(strings.TrimSpace(member), "=")
		if !ok {
			continue
		}
		attr := Attribute{Key: key, Value: text}
		if n, err := strconv.Atoi(text); err == nil { // want `boolstring/numeral strict`
			attr.Value = n
		} else if b, err := strconv.ParseBool(text); err == nil { // want `boolstring/parsed strict`
			attr.Value = b
		}
		attrs = append(attrs, attr)
	}
	return attrs
}
