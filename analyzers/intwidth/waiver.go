package intwidth

import (
	"go/ast"
	"regexp"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

var (
	namedWaiver   = regexp.MustCompile(`(#nosec|gosec:disable)\b.*\bG(115|109)\b`)
	generalWaiver = regexp.MustCompile(`(#nosec|gosec:disable)\b\s*(--.*|\*/)?$|nolint:\s*(\S+,\s*)*gosec\b`)
)

// isWaived reports whether a comment tells gosec that the narrowing has been reviewed. As in gosec, one on a
// statement or a function covers all of it, but there it must name the rule, since it may be meant for another.
func isWaived(p *report.Pass, conversion *ast.CallExpr) bool {
	if hasComment(p, conversion, generalWaiver) {
		return true
	}
	for node := ast.Node(conversion); node != nil; node = p.Parent(node) {
		if hasComment(p, node, namedWaiver) {
			return true
		}
	}
	return false
}

// hasComment looks at the comments on the first line of a node, and at those that stand alone just above it.
func hasComment(p *report.Pass, node ast.Node, pattern *regexp.Regexp) bool {
	source := p.Edit.Source(node.Pos())
	groups, line := source.Syntax.Comments, source.Line(node.Pos())
	first, _ := slices.BinarySearchFunc(groups, line-1, func(group *ast.CommentGroup, line int) int { return source.Line(group.End()) - line })
	return slices.ContainsFunc(groups[first:min(first+2, len(groups))], func(group *ast.CommentGroup) bool {
		above := source.Line(group.End()) == line-1 && source.StartsLine(group.Pos())
		return slices.ContainsFunc(group.List, func(comment *ast.Comment) bool {
			return (above || source.Line(comment.Pos()) == line) && pattern.MatchString(comment.Text)
		})
	})
}
