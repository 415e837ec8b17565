package evidence

import (
	"go/ast"
	"regexp"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
)

// Waived holds where a comment tells gosec that the conversion has been reviewed. As in gosec, one on a statement
// or a function covers all of it. There it must name the rule, since it may be meant for another.
var Waived = &Signal{
	Name: "waived", Effect: Lowers, Reason: "a comment waives gosec's rule on conversions here",
	Holds: func(p *flow.Package, loss *Loss) bool {
		for node := loss.Node; node != nil; node = p.Parent(node) {
			if hasComment(p, node, namedWaiver) {
				return true
			}
		}
		return hasComment(p, loss.Node, generalWaiver)
	},
}

var (
	namedWaiver   = regexp.MustCompile(`(#nosec|gosec:disable)\b.*\bG(115|109)\b`)
	generalWaiver = regexp.MustCompile(`(#nosec|gosec:disable)\b\s*(--.*|\*/)?$|nolint:\s*(\S+,\s*)*gosec\b`)
)

// hasComment looks at the comments on the first line of a node, and at those that stand just above it and no further right.
func hasComment(p *flow.Package, node ast.Node, pattern *regexp.Regexp) bool {
	groups, start := p.Enclosing(node.Pos()).File.Comments, p.Fset.PositionFor(node.Pos(), false)
	lastLine := func(group *ast.CommentGroup) int { return p.Fset.PositionFor(group.End(), false).Line }
	first, _ := slices.BinarySearchFunc(groups, start.Line-1, func(group *ast.CommentGroup, line int) int { return lastLine(group) - line })
	for _, group := range groups[first:min(first+2, len(groups))] {
		for _, comment := range group.List {
			at := p.Fset.PositionFor(comment.Pos(), false)
			isAbove := lastLine(group) == start.Line-1 && at.Column <= start.Column
			if (isAbove || at.Line == start.Line) && pattern.MatchString(comment.Text) {
				return true
			}
		}
	}
	return false
}
