package weakdecode

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Kind names the site's worst hazard.
func (s *Site) Kind() string {
	return map[Hazard]string{
		OutOfRange: "out-of-range", Fraction: "fraction", Rounded: "rounded",
		Octal: "octal", BoolText: "weak-bool", FloatText: "float-to-text",
	}[s.Risks[0].Hazard]
}

// Message describes the site's worst risk, and that of a bool too.
func (s *Site) Message() string {
	describe := func(risk Risk) string {
		return fmt.Sprintf("%s in %s (%s)", risk.Witness, risk.Path, types.Typ[risk.kind])
	}
	message := s.Call.Func.Name() + " decodes weakly, so " + describe(s.Risks[0])
	if i := slices.IndexFunc(s.Risks, func(risk Risk) bool { return risk.Hazard == BoolText }); i > 0 {
		message += ", and " + describe(s.Risks[i])
	}
	return message
}

// Fixes returns the safe fix and the one for review, where each exists.
func (s *Site) Fixes(p *flow.Package, editor *fix.Editor) []*fix.Fix {
	var fixes []*fix.Fix
	add := func(title string, hazards Hazard) {
		f := editor.New(title, s.lib)
		f.From, f.Review = s.Call.Func.Pkg(), hazards&reviewed != 0
		if s.attach(p, f, hazards) {
			fixes = append(fixes, f)
		}
	}
	if s.Risks[0].Hazard&reviewed == 0 || slices.ContainsFunc(s.Risks, func(risk Risk) bool { return risk.Hazard&reviewed == 0 }) {
		add("Add decode hooks that keep values whole", s.needs&^reviewed)
	}
	if s.needs&reviewed != 0 {
		add("Add decode hooks that also refuse ambiguous spellings", s.needs)
	}
	return fixes
}

// attach adds the checks for the hazards where the configuration is final.
func (s *Site) attach(p *flow.Package, f *fix.Fix, hazards Hazard) bool {
	target := s.Call
	if s.config != nil {
		target = s.config
	}
	call := p.Syntax(target)
	reference, args := f.Reference(call, target.Func), f.Arguments(call, target.Func)
	if s.lib == nil && args != nil {
		f.Title = "Spell a bool before it is decoded"
		f.Wrap(args[p.CallSummary(target).Decoding.Source].Expr, f.Use(call.Pos(), boolAsWord)+"($0)")
		return true
	}
	if reference == nil || args == nil && target.Op != model.Direct {
		return false
	}
	hooksAt := func(pos token.Pos) chain {
		var names []string
		for _, c := range checks {
			if c.hazards&hazards != 0 {
				names = append(names, f.Use(pos, c.helper(s.lib)))
			}
		}
		return chain{hazards, names}
	}
	if s.oneZero != nil {
		return precedeOneZero(p, f, s.oneZero.Parent(), hooksAt)
	}
	pos := call.Pos()
	switch {
	case target.Op == model.Direct:
		f.Replace(reference, f.Use(pos, decodeHelper(hooksAt(pos), len(target.Args) == 3)))
	case s.config != nil:
		addToConfig(f, args[0].Expr, hooksAt(pos))
	case s.own != nil:
		config := assigned(p, s.own.Pos())
		if config == nil {
			return false
		}
		addToConfig(f, config, hooksAt(config.Pos()))
	case target.Op == model.Options:
		addOption(f, call, f.Use(pos, configHelper(hooksAt(pos), true)))
	default:
		conf := "@from.UnmarshalConf{}"
		if len(args) == 4 {
			conf = "$3"
		}
		f.Rewrite(call, f.Use(pos, koanfHelper(hooksAt(pos)))+"($0, $1, $2, "+conf+")", fix.Args(args...))
	}
	return true
}

// assigned returns the value that a literal or an assignment gives the field at pos, or nil.
func assigned(p *flow.Package, pos token.Pos) ast.Expr {
	switch n := p.At(pos).(type) {
	case *ast.KeyValueExpr:
		return n.Value
	case *ast.SelectorExpr:
		if assign, ok := p.Parent(n).(*ast.AssignStmt); ok && len(assign.Lhs) == len(assign.Rhs) {
			return assign.Rhs[slices.Index(assign.Lhs, ast.Expr(n))]
		}
	}
	return nil
}

func addToConfig(f *fix.Fix, config ast.Expr, hooks chain) {
	if address, ok := ast.Unparen(config).(*ast.UnaryExpr); ok {
		if literal, ok := address.X.(*ast.CompositeLit); ok && addToLiteral(f, literal, hooks) {
			return
		}
	}
	f.Wrap(config, f.Use(config.Pos(), configHelper(hooks, false))+"($0)")
}

func addToLiteral(f *fix.Fix, literal *ast.CompositeLit, hooks chain) bool {
	for _, element := range literal.Elts {
		pair, keyed := element.(*ast.KeyValueExpr)
		if !keyed {
			return false
		}
		if pair.Key.(*ast.Ident).Name != "DecodeHook" {
			continue
		}
		// Composing with a nil hook panics, so the hook must be a function or come from the library.
		made, _ := pair.Value.(*ast.CallExpr)
		_, isLiteral := pair.Value.(*ast.FuncLit)
		_, isFunc := f.Info.Uses[syntax.Name(pair.Value)].(*types.Func)
		if made != nil {
			maker, _ := f.Info.Uses[syntax.Name(made.Fun)].(*types.Func)
			if isFunc = maker != nil && maker.Pkg() == f.Lib; isFunc && model.Lookup(maker).Op == model.Compose && !made.Ellipsis.IsValid() && len(made.Args) > 0 {
				f.Append(made.Args[len(made.Args)-1], hooks.hooks...)
				return true
			}
		}
		if isLiteral || isFunc {
			f.Wrap(pair.Value, hooks.after("$0"))
		}
		return isLiteral || isFunc
	}
	f.Append(literal.Elts[len(literal.Elts)-1], f.Expand(literal.Pos(), "DecodeHook: "+hooks.after(), nil))
	return true
}

func addOption(f *fix.Fix, call *ast.CallExpr, option string) {
	last := call.Args[len(call.Args)-1]
	switch {
	case !call.Ellipsis.IsValid():
		f.Append(last, option)
	case f.IsStable(last):
		// The caller's slice must not be written to.
		f.Wrap(last, "append($0[:len($0):len($0)], "+option+")")
	default:
		f.Wrap(last, "append(append([]@from.DecoderConfigOption(nil), $0...), "+option+")")
	}
}

// precedeOneZero puts the checks before WeaklyTypedHook, after which a bool is already "1".
func precedeOneZero(p *flow.Package, f *fix.Fix, in *ssa.Function, hooksAt func(token.Pos) chain) bool {
	if in == nil {
		return false
	}
	for n := range ast.Preorder(p.DeclOf(in).Node) {
		if reference, ok := n.(*ast.SelectorExpr); ok {
			if fn, ok := p.Info.Uses[reference.Sel].(*types.Func); ok && p.Row(fn).Op == model.OneZero {
				f.Wrap(reference, hooksAt(n.Pos()).before("$0"))
				return true
			}
		}
	}
	return false
}

// Callers lists the first few calls that give a target at risk.
func (s *Site) Callers() []token.Pos {
	const most = 5
	var calls []token.Pos
	for _, risk := range s.Risks {
		if len(calls) < most && !slices.Contains(calls, risk.Given) {
			calls = append(calls, risk.Given)
		}
	}
	return calls
}
