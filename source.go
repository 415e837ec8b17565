// Package precisionvet holds the source of the analyzers, from which an installed binary builds gopls.
// The analyzers themselves are in package analyzers.
package precisionvet

import "embed"

// Source is package analyzers and all that it imports from this module.
//
//go:embed analyzers/*.go analyzers/*/*.go
//go:embed internal/api/*.go internal/author/*.go internal/directive/*.go internal/exact/*.go internal/fix/*.go internal/flow/*.go
//go:embed internal/interval/*.go internal/ranges/*.go internal/rule/*.go internal/source/*.go
//go:embed internal/summary/*.go internal/syntax/*.go internal/weak/*.go
var Source embed.FS
