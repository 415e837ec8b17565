package c

import "github.com/mitchellh/mapstructure"

// HeaderValue is the text of one header.
type HeaderValue string

// Route adds headers to the requests that it matches.
type Route struct {
	Headers map[string][]HeaderValue
}

// Proxy is the proxy's section.
type Proxy struct {
	Enabled bool
	Routes  []*Route
}

// Configure reads the section.
func (p *Proxy) Configure(raw map[string]interface{}) error {
	return mapstructure.WeakDecode(raw, p) // want "boolstring/weak-bool default"
}
