package floatprec

// More bits for one operand can make a result worse: 1000 times 0.7 is 700 at 53 bits, and
// 699.99… at 64. So these remedies give every number of a computation 512 bits, and take
// each float by its decimal digits:
//
//	big.NewFloat(rate)          ->  decimalFloat(rate)
//	big.NewFloat(0.1)           ->  floatFromText("0.1")
//	big.NewFloat(float64(n))    ->  new(big.Float).SetPrec(512).SetInt64(n)
//	new(big.Float).SetString(s) ->  new(big.Float).SetPrec(512).SetString(s)

import (
	"go/ast"
	"go/token"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

// A widening is one way to do that. No precision holds 0.7, so a result that is cut or
// compared must be kept from falling just short of the number that it stands for.
type widening struct {
	pass  *report.Pass
	trail *paths.Trail
	mode  big.RoundingMode // AwayFromZero makes a product err upward

	// settles means that the result is rounded to fewer bits before its use, which drops the error.
	settles bool
}

const wideBits = 512

// widenings lists the remedies for a trail, the simplest first.
func widenings(p *report.Pass, trail *paths.Trail) (remedies []report.Remedy) {
	for _, w := range []widening{{p, trail, big.ToNearestEven, false}, {p, trail, big.AwayFromZero, false}, {p, trail, big.ToNearestEven, true}} {
		// Both look at the whole trail, and every path needs them.
		entries, results := sync.OnceValue(w.allEntries), sync.OnceValue(w.resultsToSettle)
		remedies = append(remedies, report.Remedy{
			Path:  func(path paths.Path) *evaluate.Term { return w.path(path, entries(), results()) },
			Write: func() *fix.Fix { return w.write(entries()) },
		})
	}
	return remedies
}

// An entry is a step by which a big.Float gets its value or its precision, and its wider form.
type entry struct {
	term  func(step *evaluate.Term) *evaluate.Term
	write func(f *fix.Fix)
}

func (w widening) form() evaluate.Form {
	return evaluate.Form{Kind: evaluate.BigFloat, Bits: wideBits, Mode: w.mode}
}

// entries finds the entries of a path that a fix can reach, by their places.
func (w widening) entries(path *evaluate.Term, found map[token.Pos]*entry) {
	receivers := map[*evaluate.Term]bool{}
	for step := range path.Steps() {
		for into := step.Into; into != nil; into = into.Unguarded().Into {
			receivers[into.Unguarded()] = true
		}
	}
	for step := range path.Steps() {
		call := w.pass.Paths.Call(step)
		if call == nil || step.Form.Kind != evaluate.BigFloat || found[step.Pos] != nil {
			continue
		}
		if e := w.entryOf(call, step, receivers[step]); e != nil {
			found[step.Pos] = e
		}
	}
}

func (w widening) allEntries() map[token.Pos]*entry {
	found := map[token.Pos]*entry{}
	w.entries(w.trail.Start, found)
	for _, path := range w.trail.Paths {
		w.entries(path.Term, found)
	}
	return found
}

// entryOf returns nil for a step that is exact as it is, or that no fix can reach.
func (w widening) entryOf(call *flow.Call, step *evaluate.Term, receives bool) *entry {
	expr, args := w.pass.Operands(call)
	isFresh := step.Into != nil && step.Into.BigFloatForm().Bits == 0 && step.Into.Unguarded().Op == evaluate.Literal
	switch {
	case args == nil:
		return nil
	case call.Has(model.FromFloat):
		return w.makingEntry(makingOf(w.pass, call), step, receives)
	case call.Has(model.ParsesInto | model.Makes64):
		return w.parseEntry(call, expr, args)
	case call.Has(model.SetsPrecision) && call.Arg == 0 && step.Form.Bits < wideBits && w.pass.Info.Types[args[1].Expr].Value != nil:
		return &entry{w.withForm, func(f *fix.Fix) { f.Replace(args[1].Expr, "512") }}
	case call.Has(model.Rounds) && call.Op == model.Same && isFresh && receives:
		return &entry{w.withForm, func(f *fix.Fix) { f.Rewrite(args[0].Expr, "$0.SetPrec(512)", fix.Args(args[0])) }}
	}
	return nil
}

// withForm gives a step 512 bits, and leaves its mode.
func (w widening) withForm(step *evaluate.Term) *evaluate.Term {
	step.Form, step.Into = evaluate.Precision(wideBits), nil
	return step
}

func (w widening) makingEntry(m *making, step *evaluate.Term, receives bool) *entry {
	if m.FromBig == "" {
		return nil
	}
	float := floatOf(step)
	reads := func(number func(float *evaluate.Term) *evaluate.Term) func(*evaluate.Term) *evaluate.Term {
		return func(step *evaluate.Term) *evaluate.Term {
			return m.taking(step, number(floatOf(step)).To(w.form()).To(evaluate.Precision(wideBits)))
		}
	}
	if spelled := m.constant(); spelled != nil {
		return w.constantEntry(m, spelled, receives, reads(func(*evaluate.Term) *evaluate.Term { return evaluate.NewLiteral(spelled, evaluate.Form{}) }))
	}
	if integer, binding := m.integerOperand(float); integer != nil && m.integerTemplate(integer) != "" && m.Makes == "" {
		return &entry{
			func(step *evaluate.Term) *evaluate.Term {
				return floatOf(step).Args[0].To(evaluate.Precision(wideBits))
			},
			func(f *fix.Fix) {
				template := strings.Replace(m.integerTemplate(integer), ".Set", ".SetPrec(512).Set", 1)
				m.replaceFloat(f, binding, template, "$0", wideInteger(f, integer))
			},
		}
	}
	if power := m.powerOperand(float); power != nil {
		return &entry{reads(exactPower), func(f *fix.Fix) {
			power.write(f, m, strings.Replace(m.FromBig, "$0", w.withMode("new(@big.Float).SetPrec(512)", ".SetRat($0)"), 1))
		}}
	}
	return &entry{
		reads(func(float *evaluate.Term) *evaluate.Term { return float.Then(evaluate.FractionDigits, evaluate.Form{}) }),
		func(f *fix.Fix) { m.rewriteBig(f, f.Use(m.expr.Pos(), w.decimalFloat())+"($0)", fix.Expr(m.float)) },
	}
}

func (w widening) constantEntry(m *making, spelled *big.Rat, receives bool, fromText func(*evaluate.Term) *evaluate.Term) *entry {
	decimals, finite := spelled.FloatPrec()
	switch _, exact := spelled.Float64(); {
	case !exact && finite:
		return &entry{fromText, func(f *fix.Fix) {
			m.rewriteBig(f, f.Use(m.expr.Pos(), w.floatFromText())+"("+strconv.Quote(shortNumeral(spelled, decimals))+")")
		}}
	case !receives && m.Instr != w.trail.From || !m.number.Binary:
		return nil
	case spelled.Sign() == 0 && !m.InPlace:
		return &entry{w.withForm, func(f *fix.Fix) { m.rewrite(f, "new(@lib.Float).SetPrec(512)") }}
	}
	return &entry{w.withForm, func(f *fix.Fix) { f.Wrap(m.expr, "$0.SetPrec(512)") }}
}

// withMode puts a call that rounds between the choice of the mode and its return to the usual one.
func (w widening) withMode(float, call string) string {
	if w.mode == big.ToNearestEven {
		return float + call
	}
	return float + ".SetMode(@big.AwayFromZero)" + call + ".SetMode(@big.ToNearestEven)"
}

func (w widening) path(path paths.Path, entries map[token.Pos]*entry, results map[token.Pos]*ast.CallExpr) *evaluate.Term {
	widened := path.Term.Rewrite(func(old, copied *evaluate.Term) *evaluate.Term {
		if e := entries[old.Pos]; e != nil && old.Form.Kind == evaluate.BigFloat {
			return e.term(copied)
		} else if results[old.Pos] != nil && isArithmetic(old) {
			return copied.To(evaluate.Precision(settledBits))
		}
		return copied
	})
	if len(w.operandsToSettle(path)) > 0 {
		for i, arg := range widened.Args {
			widened.Args[i] = arg.To(evaluate.Precision(settledBits))
		}
	}
	return widened
}

func (w widening) write(entries map[token.Pos]*entry) *fix.Fix {
	if len(entries) == 0 {
		return nil
	}
	f := w.pass.Edit.New("Compute at 512 bits, from the decimal digits", nil)
	for _, pos := range slices.Sorted(maps.Keys(entries)) {
		entries[pos].write(f)
	}
	if len(entries) > 1 {
		f.Doubt("several numbers get more bits, also for their other uses")
	}
	w.writeSettling(f)
	if f.Overlaps() {
		return nil
	}
	return f
}

// isAlone reports whether a trail has no other entry than its start, so that a fix of the start cannot meet another fix.
func isAlone(p *report.Pass, trail *paths.Trail) bool {
	return len(widening{pass: p, trail: trail}.allEntries()) <= 1
}

// alone returns a remedy that changes only the start of a trail, where that is enough, and then those that widen all of it.
func alone(p *report.Pass, trail *paths.Trail, remedy report.Remedy) []report.Remedy {
	if !isAlone(p, trail) {
		return widenings(p, trail)
	}
	return append([]report.Remedy{remedy}, widenings(p, trail)...)
}
