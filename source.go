// Package precisionvet holds the source of the analyzers, from which an installed binary builds gopls.
// The analyzers themselves are in package analyzers.
package precisionvet

import "embed"

// Source is package analyzers and all that it imports from this module.
//
//go:embed analyzers/*.go analyzers/*/*.go
//go:embed internal/api internal/directive internal/exact internal/fix internal/flow internal/interval
//go:embed internal/ranges internal/rule internal/source internal/summary internal/syntax internal/weak
var Source embed.FS
