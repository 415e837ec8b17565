// Package precisionvet holds the source of the command, from which an installed binary builds
// gopls, or itself with a newer Go. The analyzers themselves are in package analyzers.
package precisionvet

import "embed"

// Source is the command and all that it imports from this module.
//
//go:embed go.mod go.sum source.go cmd/precisionvet/main.go
//go:embed analyzers/*.go analyzers/*/*.go
//go:embed internal/analysis/*/*.go internal/catalog/*.go internal/settings/*.go
//go:embed internal/driver/*/*.go internal/cli/*.go internal/cli/*/*.go internal/cli/*/*/*.go
var Source embed.FS
