package evidence

// These signals ask what a number is for. Some numbers are never meant to be exact.

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var (
	moneyWords = newVocabulary("amount amt price cost fee balance money currency payment pay paid charge refund invoice salary tax " +
		"discount fare fund deposit withdraw withdrawal stake wage payroll payout revenue income expense profit subtotal purchase " +
		"bill billing loan debt debit rent commission " +
		"cent pence penny fen yuan dollar usd eur euro gbp jpy cny rmb inr rupee paise ruble kopeck " +
		"wei gwei ether eth btc usdc usdt satoshi sat coin lamport")
	estimateWords = newVocabulary("float double approx approximate approximately inexact estimate estimated " +
		"ratio percent percentage fraction average avg mean metric collect gauge histogram meter observe observer statsd telemetry")
	measureWords = newVocabulary("time date timeout ttl duration interval delay expiry age second sec ms millis minute hour day " +
		"percent pct percentage progress ratio index idx position step key lat lon latitude longitude")
	messageWords = newVocabulary("log logger logging debug trace info warn warning error err fatal diagnostic " +
		"hash describe display human pretty summary dump message msg")
)

// Signals on what a number is for.
var (
	NotAmount = &Signal{
		Name: "not-an-amount", Effect: Lowers, Reason: "no name near it speaks of money or tokens, and it goes into no big number",
		Holds: func(p *flow.Package, loss *Loss) bool {
			return !moneyWords.in(namesAround(p, loss)...) && !IntoBigNumber.Holds(p, loss)
		},
	}

	Estimate = &Signal{
		Name: "estimate", Effect: Lowers, Reason: "the function or the destination is named for floats, estimates or metrics",
		Holds: func(p *flow.Package, loss *Loss) bool {
			// A type such as BigFloat is exact, whatever its name.
			owners := slices.DeleteFunc(ownerNames(p, loss.Step), func(name string) bool { return strings.Contains(name, "BigFloat") })
			return estimateWords.in(owners...) || strings.HasSuffix(p.NameOf(loss.Step.Parent()), "float") ||
				loss.Uses.All(func(use flow.Use) bool { return use.Is(flow.Escaped) && estimateWords.in(destinationNames(p, use)...) })
		},
	}

	Measure = &Signal{
		Name: "measure", Effect: Lowers, Reason: "the number is a time, a percentage, a coordinate or a place in a list",
		Holds: func(p *flow.Package, loss *Loss) bool {
			names := identifiers(loss.Node)
			for _, use := range loss.Uses {
				if made, ok := use.Instr.(ssa.Value); ok && model.Is(made.Type(), "time", "Duration") {
					return true
				}
			}
			return measureWords.in(names...) && !moneyWords.in(names...) || returnsTime(loss.Step.Parent())
		},
	}

	ForPeople = &Signal{
		Name: "for-people", Effect: Lowers, Reason: "the number is only shown: in a sentence, with so many decimals, or by code named for messages",
		Holds: func(p *flow.Package, loss *Loss) bool {
			name := p.NameOf(loss.Step.Parent())
			return messageWords.in(name) || name == "GoString" || loss.Uses.All(func(use flow.Use) bool {
				cutOnPurpose := use.Is(flow.PrintedFixed) && !loss.Witness.Everyday
				return cutOnPurpose || isInSentence(use) || use.Is(flow.Escaped) && messageWords.in(destinationNames(p, use)...)
			})
		},
	}

	Ratio = &Signal{
		Name: "ratio", Effect: Lowers, Reason: "the number is a quotient, which is inexact in any form",
		Holds: func(_ *flow.Package, loss *Loss) bool {
			return loss.Term != nil && loss.Term.Find(func(step *evaluate.Term) bool {
				return step.Op == evaluate.Quo && step.Args[1].Constant() == nil && !step.Args[1].PowerOfTen()
			}) != nil
		},
	}
)

// IsAmount reports whether the names round a loss speak of money, and not of a measure.
func IsAmount(p *flow.Package, loss *Loss) bool {
	return len(loss.Uses) > 0 && !NotAmount.Holds(p, loss) && !Measure.Holds(p, loss)
}

func returnsTime(fn *ssa.Function) bool {
	results := fn.Signature.Results()
	return results.Len() > 0 && (model.Is(results.At(0).Type(), "time", "Time") || model.Is(results.At(0).Type(), "time", "Duration"))
}

var sentence = regexp.MustCompile(`[a-z]{2,} [a-z]{2,} [a-z]{2,}`)

func isInSentence(use flow.Use) bool {
	if use.Call == nil || !use.Call.Has(model.Prints) {
		return false
	}
	return slices.ContainsFunc(use.Call.Args, func(arg ssa.Value) bool {
		format, _ := flow.Text(arg)
		return sentence.MatchString(format)
	})
}

// identifiers lists the names in a node, apart from those of the methods that it calls.
func identifiers(node ast.Node) (names []string) {
	ast.Inspect(node, func(n ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok {
			names = append(names, name.Name)
		}
		_, isBlock := n.(*ast.BlockStmt)
		return !isBlock
	})
	return names
}

// ownerNames lists the name of the function round an instruction, and of its receiver's type.
func ownerNames(p *flow.Package, at ssa.Instruction) []string {
	decl := p.DeclOf(at.Parent())
	if decl.Func != nil && decl.Func.Signature().Recv() != nil {
		return append(typeName(decl.Func.Signature().Recv().Type()), decl.Name())
	}
	return []string{decl.Name()}
}

func typeName(t types.Type) []string {
	if named := model.Named(t); named != nil {
		return []string{named.Obj().Name()}
	}
	return nil
}

// destinationNames lists the names of the field, the function and the receiver by which a value escapes.
func destinationNames(p *flow.Package, use flow.Use) (names []string) {
	if use.Object != nil {
		names = append(names, use.Object.Name())
	}
	if use.Call == nil || use.Call.Func == nil {
		return names
	}
	names = append(names, use.Call.Func.Name())
	if pkg := use.Call.Func.Pkg(); pkg != nil && pkg != p.Types {
		names = append(names, pkg.Name())
	}
	if use.Call.Func.Signature().Recv() != nil {
		names = append(names, typeName(use.Call.Args[0].Type())...)
	}
	return names
}

// namesAround lists the names in the statement that holds a loss, those of its function and of the struct that it helps to make, and those of where the value goes.
func namesAround(p *flow.Package, loss *Loss) []string {
	var statement ast.Node = syntax.Ancestor[ast.Stmt](p.Index, loss.Node)
	if pair := syntax.Ancestor[*ast.KeyValueExpr](p.Index, loss.Node); pair != nil {
		statement = pair
	} else if statement == nil {
		statement = loss.Node
	}
	names := append(identifiers(statement), ownerNames(p, loss.Step)...)
	if literal := syntax.Ancestor[*ast.CompositeLit](p.Index, loss.Node); literal != nil {
		names = append(names, typeName(p.Info.TypeOf(literal))...)
	}
	if loss.Term != nil {
		for step := range loss.Term.Steps() {
			if expr := p.At(step.Pos); expr != nil {
				names = append(names, identifiers(expr)...)
			}
		}
	}
	return append(names, destinationNames(p, loss.Uses[0])...)
}
