package floatprec

import (
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// tenDigits finds the String method of a big.Float where its text is data.
func tenDigits(p *report.Pass) {
	for call := range p.Calls(model.TenDigits) {
		expr, args := p.Operands(call)
		if sink := keepsText(p, call); sink != nil && args != nil {
			f := p.Edit.New("Print every digit with Text", nil)
			f.Review = true
			f.Rewrite(expr, "$0.Text('f', -1)", fix.Args(args...))
			p.Found(expr, "ten-digits", syntax.Quote(expr)+" keeps ten digits: 1700000000123 becomes 1.7e+12", report.Sink(*sink), f)
		}
	}
}

var forPeople = syntax.NewVocabulary("hash debug log error describe display human pretty summary dump message msg")

// keepsText returns a use of the call's text that is not for people or for a hash, or nil.
func keepsText(p *report.Pass, call *flow.Call) *flow.Use {
	name := p.NameOf(call.Instr.Parent())
	if forPeople.In(name) || name == "GoString" || isDeclaredInexact(p, call) {
		return nil
	}
	if p.IsMessage(call) {
		return nil
	}
	uses := p.TraceText(call.Result(0))
	i := slices.IndexFunc(uses, func(use flow.Use) bool {
		onScreen := use.Call != nil && use.Call.Has(model.Prints) && len(use.Call.Args) <= 2 && syntax.Words(use.Call.Func.Name())[0] != "fprint"
		// What a String method returns is taken to be for people, unless it is seen to be data.
		forShow := use.Object != nil && (forPeople.In(use.Object.Name()) || use.Object.Name() == "String") ||
			name == "String" && use.Fate&(flow.Passed|flow.Printed) != 0 && use.Instr.Parent() == call.Instr.Parent()
		return use.Fate&^(flow.Logged|flow.Approximated) != 0 && !onScreen && !forShow
	})
	if i < 0 {
		return nil
	}
	return &uses[i]
}
