package analyzers_test

import "math/big"

// A lossyStep makes x of a parameter. exact gives the number that x stands for.
type lossyStep struct {
	param, code, makes string
	exact              func(*big.Rat) *big.Rat
}

func times(factor string) func(*big.Rat) *big.Rat {
	return func(n *big.Rat) *big.Rat { return new(big.Rat).Mul(n, must2(new(big.Rat).SetString(factor))) }
}

var same = times("1")

const checkError = "\nif err != nil {\nUnlockOn(err)\nreturn nil, err\n}\n"

var lossySteps = []lossyStep{
	{"f float64", "x := big.NewFloat(f)", "big", same},
	{"n int64", "x := big.NewFloat(float64(n))", "big", same},
	{"n *big.Int", "x := big.NewFloat(0).SetInt(n)", "big", same},
	{"s string", "x, _ := new(big.Float).SetString(s)", "big", same},
	{"s string", "x, _ := new(big.Float).SetString(s)\nx.Mul(x, big.NewFloat(100))", "big", times("100")},
	{"n int64", "x := big.NewFloat(0.7)\nx.Mul(x, new(big.Float).SetInt64(n))", "big", times("0.7")},
	{"n int64", "x := big.NewFloat(float64(n))\nx.Mul(x, big.NewFloat(0.7))", "big", times("0.7")},
	{"f float64", "x := big.NewFloat(f)\nx.Mul(x, big.NewFloat(100))", "big", times("100")},
	{"f float64", "x := new(big.Float).Mul(big.NewFloat(f), big.NewFloat(1e24))", "big", times("1e24")},
	{"n *big.Int", "x := new(big.Float).SetInt(n)\nx.Quo(x, big.NewFloat(math.Pow10(24)))", "big", times("1e-24")},
	{"n *big.Int", "x := big.NewFloat(0)\nx.Add(x, new(big.Float).SetInt(n))\nx.Mul(x, big.NewFloat(0.1))", "big", times("0.1")},
	{"n *big.Int", "x, _ := new(big.Float).SetInt(n).Float64()", "float", same},
	{"n *big.Rat", "x, _ := n.Float64()", "float", same},
	{"f float64", "x := f * 100", "float", times("100")},
	{"n int64", "x := float64(n) / 100", "float", times("0.01")},
	{"n int64", "x := float64(n) * (1 / math.Pow10(2))", "float", times("0.01")},
	{"s string", "x, err := strconv.ParseFloat(s, 64)" + checkError, "float", same},
	{"s string", "x, err := strconv.ParseFloat(s, 64)" + checkError + "x *= 100", "float", times("100")},
	{"s string", "n, err := strconv.Atoi(s)" + checkError + "x := int16(n)", "integer", same},
	{"s string", "n, _ := strconv.ParseUint(s, 10, 64)\nx := int32(n)", "integer", same},
	{"n *big.Int", "x := n.Int64()", "integer", same},
	{"s string", "var x any\nerr = json.Unmarshal([]byte(s), &x)" + checkError, "any", same},
}

// A follower sets out from x. want gives the right output for the number that x stands for.
type follower struct {
	code string
	want func(*big.Rat) *big.Rat
}

func cut(n *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Quo(n.Num(), n.Denom())) }

func twoPlaces(n *big.Rat) *big.Rat { return must2(new(big.Rat).SetString(n.FloatString(2))) }

func atLeast(limit string) func(*big.Rat) *big.Rat {
	return func(n *big.Rat) *big.Rat {
		if n.Cmp(must2(new(big.Rat).SetString(limit))) >= 0 {
			return big.NewRat(1, 1)
		}
		return new(big.Rat)
	}
}

func printing(verbs ...string) (all []follower) {
	for _, verb := range verbs {
		all = append(all, follower{`out = fmt.Sprintf("` + verb + `", x)`, same})
	}
	return all
}

// The first follower of each type is also tried under a lock.
var followers = map[string][]follower{
	"big": append([]follower{
		{"whole, _ := x.Int(nil)\nout = whole", cut},
		{"whole, _ := x.Int64()\nout = whole", cut},
		{"out = x.Cmp(big.NewFloat(700)) >= 0", atLeast("700")},
		{"out = x.Cmp(big.NewFloat(19.99)) >= 0", atLeast("19.99")},
		{"out = x.Text('f', -1)", same},
		{"out = x.Text('f', 2)", twoPlaces},
		{"out = x.String()", same},
		{"out = x", same},
		{"Kept.Big = x\nout = &Kept", same},
	}, printing("%v", "%g", "%f", "%e")...),
	"float": append([]follower{
		{"out = int64(x)", cut},
		{"out = math.Floor(x)", cut},
		{"out = x >= 1999", atLeast("1999")},
		{"out = strconv.FormatFloat(x, 'f', -1, 64)", same},
		{`out = fmt.Sprintf("%.2f", x)`, twoPlaces},
		{"out = big.NewFloat(x).Text('f', -1)", same},
		{"out = x", same},
		{"Kept.Any = x\nout = &Kept", same},
	}, printing("%v", "%g", "%f", "%e")...),
	"integer": append([]follower{{"out = x", same}, {"out = x >= 700", atLeast("700")}, {"Kept.Any = x\nout = &Kept", same}}, printing("%v", "%d")...),
	"any": append([]follower{
		{"out = int64(x.(float64))", cut},
		{"limit, _ := x.(float64)\nout = limit >= 1e18\nKept.Any, err = json.Marshal(x)", atLeast("1e18")},
		{"text, _ := json.Marshal(x)\nout = string(text)", same},
	}, printing("%v", "%g", "%f")...),
}

const crossingLibrary = `package lib

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"sync"
)

var Lock sync.Mutex

type Store struct {
	Big *big.Float
	Any any
}

var Kept Store

// UnlockOn frees the lock, if it is held, before a return that the code has from the start.
func UnlockOn(error) {
	Lock.TryLock()
	Lock.Unlock()
}

`

// crossingCaller prints what a caller can see of each result: its digits, its type, and for a big.Float what a product and a cut make of it.
const crossingCaller = `package main

import (
	"fmt"
	"math/big"
	"os"
	"strconv"

	"crossings/lib"
)

func main() {
CALLS}

func each[T any](f func(T) (any, error)) {
	for _, numeral := range os.Args[1:] {
		if input, ok := parse[T](numeral); ok {
			fmt.Println(call(f, input))
		} else {
			fmt.Println("skipped")
		}
	}
}

func parse[T any](numeral string) (input T, ok bool) {
	var err error
	switch to := any(&input).(type) {
	case *string:
		*to = numeral
	case *float64:
		*to, _ = strconv.ParseFloat(numeral, 64)
		// A numeral that no float64 stands for is not an input of such a function.
		written, _ := new(big.Rat).SetString(numeral)
		shortest, _ := new(big.Rat).SetString(fmt.Sprint(*to))
		return input, written.Cmp(shortest) == 0
	case *int64:
		*to, err = strconv.ParseInt(numeral, 10, 64)
	case **big.Int:
		*to = new(big.Int)
		err = (*to).UnmarshalText([]byte(numeral))
	case **big.Rat:
		*to, _ = new(big.Rat).SetString(numeral)
	}
	return input, err == nil
}

func call[T any](f func(T) (any, error), input T) (line string) {
	defer func() {
		if recover() != nil {
			line = "refused"
		} else if !lib.Lock.TryLock() {
			line = "still locked"
		}
		lib.UnlockOn(nil)
	}()
	lib.Kept = lib.Store{}
	out, err := f(input)
	if store, ok := out.(*lib.Store); ok {
		if out = store.Any; store.Big != nil {
			out = store.Big
		}
	}
	if err != nil {
		return "refused"
	} else if number, ok := out.(*big.Float); ok {
		product, _ := new(big.Float).Mul(number, big.NewFloat(1000)).Int(nil)
		return fmt.Sprint(number.Text('f', -1), " ", product)
	}
	return fmt.Sprintf("%v %T", out, out)
}
`
