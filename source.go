// Package precisionvet holds the source of the analyzers, from which an installed binary builds gopls.
// The analyzers themselves are in package analyzers.
package precisionvet

import "embed"

// Source is package analyzers and all that it imports from this module.
//
//go:embed analyzers/*.go analyzers/*/*.go
//go:embed internal/analysis/*/*.go internal/catalog/*.go internal/settings/*.go
var Source embed.FS
