package floatprec

// A float is turned into text by %f or %e alone, which keep six decimals though nobody asked for that:
//
//	fmt.Sprintf("%f", amount)  ->  sixDecimalsOrMore(amount, 'f')

import (
	"go/types"
	"strconv"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var sixDigitsKind = &evidence.Kind{Name: "six-digits", Standing: evidence.StrictOnly}

func sixDigits(p *report.Pass) {
	decls := map[*syntax.Decl]bool{}
	for _, verb := range []string{"%f", "%e"} {
		for _, decl := range p.Spelling(verb) {
			decls[decl] = !syntax.UsesCgo(decl.File)
		}
	}
	for call := range p.CallsAmong(decls, func(fn *types.Func) bool { return fn.FullName() == "fmt.Sprintf" }) {
		expr, args := p.Operands(call)
		format, _ := flow.Text(call.Args[0])
		if len(args) != 2 || expr.Ellipsis.IsValid() || format != "%f" && format != "%e" || call.Result(0) == nil {
			continue
		}
		number := p.Same(p.Contents(call.Args[1], flow.Back{Local: true}).Puts[0].Value)
		given := p.Info.TypeOf(args[1].Expr)
		if syntax.Kind(given) != types.Float64 && !syntax.IsAny(given) || flow.Constant(number) != nil {
			continue
		}
		float := evaluate.NewInput(evaluate.Float64, interval.All)
		if syntax.Is(number.Type(), types.IsFloat) {
			float = p.Paths.Value(number, call.Instr)
		}
		// Arithmetic is rounded by the print on purpose, and a big number that was made a float is a finding of its own.
		if op := float.Unguarded().Op; op != evaluate.Input && op != evaluate.Parse {
			continue
		}
		text := float.Printed(format[1], 6)
		text.Unasked = true
		loss := evidence.Loss{Node: expr, Step: call.Instr, Term: text, Witness: text.Witness(evaluate.Search{Suspect: text})}
		if !p.IsMessage(call) {
			loss.Uses = p.TraceText(call.Result(0)).With(flow.Escaped | flow.Encoded | flow.Used | flow.Keyed | flow.Compared)
		}
		p.Consider(report.Candidate{
			Kind: sixDigitsKind, Loss: loss, What: syntax.Quote(expr) + " keeps six decimals",
			Fixes: report.One(func() *fix.Fix {
				f := p.Edit.New("Print every digit", nil)
				if syntax.IsAny(given) {
					f.Replace(args[0].Expr, `"%g"`)
				} else {
					f.Rewrite(expr, f.Use(expr.Pos(), sixOrMore)+"($0, "+strconv.QuoteRune(rune(format[1]))+")", fix.Args(f.As(args[1].Expr, types.Float64)))
				}
				f.Doubt("the binary error of a sum such as 0.1 + 0.2 now shows")
				return f
			}),
		})
	}
}

// The text keeps its point and its zeros, which code trims or splits at.
var sixOrMore = fix.Helper{Name: "sixDecimalsOrMore", Code: `
// NAME prints a float as %f or %e does, unless that would drop digits.
func NAME(f float64, verb byte) string {
	text := @strconv.FormatFloat(f, verb, 6, 64)
	if back, _ := @strconv.ParseFloat(text, 64); back != f {
		return @strconv.FormatFloat(f, verb, -1, 64)
	}
	return text
}`}
