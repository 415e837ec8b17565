package weakdecode

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Fixes returns the safe fix if that repairs the finding, and the one for review if other hazards remain.
func (s *Site) Fixes(p *flow.Package, editor *fix.Editor) []*fix.Fix {
	var choices []hazard
	if s.Risks[0].hazard&ambiguous == 0 {
		choices = append(choices, s.hazards&^ambiguous)
	}
	if s.hazards&ambiguous != 0 {
		choices = append(choices, s.hazards)
	}
	var fixes []*fix.Fix
	for _, hazards := range choices {
		r := &repair{Fix: editor.New("Add a decode hook that "+purpose(hazards), s.lib), flow: p, site: s, hazards: hazards}
		r.From = s.Call.Func.Pkg()
		r.judge()
		if r.attach() {
			fixes = append(fixes, r.Fix)
		}
	}
	return fixes
}

// A repair is a fix that adds one hook, for some of a site's hazards.
type repair struct {
	*fix.Fix
	flow    *flow.Package
	site    *Site
	hazards hazard
}

func (r *repair) judge() {
	switch {
	case r.hazards&digitText != 0:
		r.Doubt("an unquoted 8080 is refused for a string")
	case r.hazards&floatText != 0 && r.hazards&octal != 0:
		r.Doubt(`an unquoted 0.5 is refused for a string, and "0644" for an integer`)
	case r.hazards&floatText != 0:
		r.Doubt("an unquoted 0.5 is refused for a string")
	case r.hazards&octal != 0:
		r.Doubt(`"0644" is refused for an integer`)
	case r.site.SpellsBools() && len(r.flow.Spelling("1")) > 0:
		r.Doubt(`code that expects "1" now gets "true"`)
	}
	r.Prove()
}

// attach adds the hook where the configuration is final, and reports whether it found a way.
func (r *repair) attach() bool {
	s, target := r.site, r.site.Call
	if s.config != nil {
		target = s.config
	}
	call := r.flow.Syntax(target)
	reference, args := r.Reference(call, target.Func), r.Arguments(call, target.Func)
	switch wrapper := r.flow.CallSummary(target).Decoding; {
	case reference == nil, args == nil && target.Op != model.Direct:
		return false
	case wrapper.Wraps && target.Role == 0:
		r.Title = "Spell a bool before it is decoded"
		r.Wrap(args[wrapper.Source].Expr, r.Use(call.Pos(), boolAsWord)+"($0)")
	case s.lib == nil:
		return false
	case s.oneZero != nil && r.precedeOneZero():
	case target.Op == model.Direct:
		r.Replace(reference, r.Use(call.Pos(), r.decodeHelper(call.Pos(), len(target.Args) == 3)))
	case s.config != nil:
		r.addToConfig(args[0].Expr)
	case s.own != nil:
		config := assigned(r.flow, s.own.Pos())
		if config == nil {
			return false
		}
		r.addToConfig(config)
	case target.Op == model.Options:
		r.addOption(call)
	default:
		conf := "@from.UnmarshalConf{}"
		if len(args) == 4 {
			conf = "$3"
		}
		r.Rewrite(call, r.Use(call.Pos(), r.koanfHelper(call.Pos()))+"($0, $1, $2, "+conf+")", fix.Args(args...))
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

func (r *repair) addToConfig(config ast.Expr) {
	if address, ok := ast.Unparen(config).(*ast.UnaryExpr); ok {
		if literal, ok := address.X.(*ast.CompositeLit); ok && r.addToLiteral(literal) {
			return
		}
	}
	r.Wrap(config, r.Use(config.Pos(), r.configHelper(config.Pos()))+"($0)")
}

func (r *repair) addToLiteral(literal *ast.CompositeLit) bool {
	for _, element := range literal.Elts {
		pair, keyed := element.(*ast.KeyValueExpr)
		if !keyed {
			return false
		}
		if pair.Key.(*ast.Ident).Name == "DecodeHook" {
			return r.addToHook(pair.Value)
		}
	}
	r.Append(literal.Elts[len(literal.Elts)-1], "DecodeHook: "+r.hook(literal.Pos(), runsFirst))
	return true
}

// addToHook composes in place. That panics with a nil hook, so the one there must be a function or come from the library.
func (r *repair) addToHook(hook ast.Expr) bool {
	_, isLiteral := hook.(*ast.FuncLit)
	_, isFunc := r.Info.Uses[syntax.Name(hook)].(*types.Func)
	if made, ok := hook.(*ast.CallExpr); ok {
		maker, _ := r.Info.Uses[syntax.Name(made.Fun)].(*types.Func)
		isFunc = maker != nil && maker.Pkg() == r.Lib
		if isFunc && model.Lookup(maker).Op == model.Compose && !made.Ellipsis.IsValid() && len(made.Args) > 0 {
			r.Append(made.Args[len(made.Args)-1], r.hook(hook.Pos(), followsOthers))
			return true
		}
	}
	if isLiteral || isFunc {
		r.Wrap(hook, "@lib.ComposeDecodeHookFunc($0, "+r.hook(hook.Pos(), followsOthers)+")")
	}
	return isLiteral || isFunc
}

// addOption adds a last option. A slice of options is the caller's, and must not be written to.
func (r *repair) addOption(call *ast.CallExpr) {
	pos, last := call.Pos(), call.Args[len(call.Args)-1]
	option := r.Use(pos, r.optionHelper(pos))
	switch {
	case !call.Ellipsis.IsValid():
		r.Append(last, option)
	case !r.IsBuiltin(pos, "append"):
		r.Wrap(last, r.Use(pos, r.optionsHelper(option))+"($0)")
	case r.IsStable(last) && r.IsBuiltin(pos, "len"):
		r.Wrap(last, "append($0[:len($0):len($0)], "+option+")")
	default:
		r.Wrap(last, "append(append([]@from.DecoderConfigOption{}, $0...), "+option+")")
	}
}

// precedeOneZero puts the hook before WeaklyTypedHook, after which a bool is already "1".
func (r *repair) precedeOneZero() bool {
	in := r.site.oneZero.Parent()
	if in == nil {
		return false
	}
	for n := range ast.Preorder(r.flow.DeclOf(in).Node) {
		if reference, ok := n.(*ast.SelectorExpr); ok {
			if fn, ok := r.Info.Uses[reference.Sel].(*types.Func); ok && r.flow.Row(fn).Op == model.OneZero {
				r.Wrap(reference, "@lib.ComposeDecodeHookFunc("+r.hook(n.Pos(), followsOthers)+", $0)")
				return true
			}
		}
	}
	return false
}
