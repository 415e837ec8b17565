package model

// digitsDiffer is the Lost template of a decimal type that reports no accuracy.
func digitsDiffer(narrow, text string) string {
	return narrow + "; @math.Abs(#f) >= 1<<53 && !@strings.HasPrefix(" + text + ", @strconv.FormatFloat(#f, 'f', 0, 64))"
}

// shortest is a template for the fewest digits that identify a float.
func shortest(float string) string { return "@strconv.FormatFloat(" + float + ", 'f', -1, 64)" }

var numbers = []Library{
	{
		Paths: []string{"math/big"},
		Numbers: map[string]Number{
			"Float": {
				Mutable: true, Binary: true, Text: "$0.Text('f', -1)", Copy: "new(@lib.Float).Copy($0)", Cmp: "$0.Cmp($1)", Int64: "Int64", Uint64: "Uint64",
				Fixed:   "$0.Text('f', $1)",
				Changed: "#f, _ := $0.Float64(); #f == @math.Trunc(#f) && " + shortest("#f") + " != $0.Text('f', -1)",
			},
			"Int": {
				Mutable: true, Integer: true, Text: "$0.String()", Copy: "new(@lib.Int).Set($0)", Cmp: "$0.Cmp($1)", Int64: "Int64", Uint64: "Uint64",
				Changed: "#f, _ := $0.Float64(); " + shortest("#f") + " != $0.String()",
			},
			"Rat": {
				Mutable: true, Copy: "new(@lib.Rat).Set($0)", Cmp: "$0.Cmp($1)", Fixed: "$0.FloatString($1)",
				Truncated: "new(@lib.Int).Quo($0.Num(), $0.Denom())",
			},
		},
		Rows: map[string]Row{
			"NewFloat": {
				Role: FromFloat, Op: Same, FromBig: "$0",
				FromInt: "new(@lib.Float).SetInt64($0)", FromUint: "new(@lib.Float).SetUint64($0)",
			},
			"Float.SetFloat64": {
				Role: FromFloat, Op: Same, Arg: 1, FromBig: "$r.Set($0)",
				FromInt: "$r.SetInt64($0)", FromUint: "$r.SetUint64($0)",
			},
			"Rat.SetFloat64": {Role: FromFloat, Op: Same, Arg: 1, FromInt: "$r.SetInt64($0)", FromUint: "$r.SetUint64($0)"},

			"Float.Float64": {Role: ToFloat, Op: Same, Lost: "#f, #acc := $0.Float64(); #acc != @lib.Exact && #f == @math.Trunc(#f)"},
			"Float.Float32": {Role: ToFloat, Op: Same, Lost: "#f, #acc := $0.Float32(); #acc != @lib.Exact && float64(#f) == @math.Trunc(float64(#f))"},
			"Int.Float64":   {Role: ToFloat, Op: Same, Lost: "_, #acc := $0.Float64(); #acc != @lib.Exact"},
			"Rat.Float64":   {Role: ToFloat, Op: Same, Lost: "#f, #exact := $0.Float64(); !#exact && #f == @math.Trunc(#f)"},
			"Rat.Float32":   {Role: ToFloat, Op: Same, Lost: "#f, #exact := $0.Float32(); !#exact && float64(#f) == @math.Trunc(float64(#f))"},

			"Int.Int64":    {Role: ToInt, Op: Same, Lost: "!$0.IsInt64()"},
			"Int.Uint64":   {Role: ToInt, Op: Same, Lost: "!$0.IsUint64()"},
			"Float.Int64":  {Role: ToInt, Op: Same, Lost: "$0.Cmp(@lib.NewFloat(-1<<63)) < 0 || $0.Cmp(@lib.NewFloat(1<<63)) >= 0"},
			"Float.Uint64": {Role: ToInt, Op: Same, Lost: "$0.Sign() < 0 || $0.Cmp(@lib.NewFloat(1<<64)) >= 0"},

			"Int.SetString":                       {Role: Wide | Parses, Arg: 1, Base: 2},
			"Int.UnmarshalText Int.UnmarshalJSON": {Role: Wide | Parses, Arg: 1},
			"Int.SetBytes":                        {Role: Wide | Parses, Op: Bytes, Arg: 1},
			"ParseFloat":                          {Role: Wide | Parses | Makes64, Bits: 2},

			"Float.SetString Float.Parse Float.UnmarshalText": {Role: Wide | ParsesInto},

			"Float.SetPrec":     {Role: SetsPrecision, Op: Same},
			"Float.SetMode":     {Role: Inspects, Op: SetMode},
			"Float.Copy":        {Role: SetsPrecision, Op: Same, Arg: 1},
			"Float.SetMantExp":  {Role: SetsPrecision, Arg: 1},
			"Float.String":      {Role: TenDigits},
			"Float.Text":        {Role: Prints, Bits: 2},
			"Float.Append":      {Role: Prints, Bits: 3},
			"Float.MarshalText": {Role: Prints},

			"Float.Set Float.SetInt Float.SetRat Float.SetUint64": {Role: Rounds, Op: Same, Arg: 1},

			"Float.SetInt64":  {Role: Rounds, Op: Same, Arg: 1, FromUint: "$r.SetUint64($0)"},
			"Float.GobDecode": {Role: Rounds, Arg: 1},

			"Float.Add":  {Role: Rounds | Computes, Op: Add, Arg: 1},
			"Float.Sub":  {Role: Rounds | Computes, Op: Sub, Arg: 1},
			"Float.Mul":  {Role: Rounds | Computes, Op: Mul, Arg: 1},
			"Float.Quo":  {Role: Rounds | Computes, Op: Quo, Arg: 1},
			"Float.Abs":  {Role: Rounds, Op: Abs, Arg: 1},
			"Float.Neg":  {Role: Rounds, Op: Neg, Arg: 1},
			"Float.Sqrt": {Role: Approximates},

			"NewInt":        {Op: Same, FromUint: "new(@lib.Int).SetUint64($0)", FromProduct: "new(@lib.Int).Mul(@lib.NewInt($0), @lib.NewInt($1))"},
			"Int.SetInt64":  {Op: Same, Arg: 1, FromUint: "$r.SetUint64($0)", FromProduct: "$r.Mul(@lib.NewInt($0), @lib.NewInt($1))"},
			"Int.SetUint64": {Op: Same, Arg: 1, FromProduct: "$r.Mul(new(@lib.Int).SetUint64($0), new(@lib.Int).SetUint64($1))"},
			"Rat.SetInt64":  {Op: Same, Arg: 1, FromUint: "$r.SetUint64($0)"},

			"Float.Int Float.Rat Rat.Num": {Op: Same},

			"Int.Set Rat.Set Rat.SetInt Rat.SetUint64": {Op: Same, Arg: 1},

			"Int.Add Rat.Add":       {Role: Computes, Op: Add, Arg: 1},
			"Int.Sub Rat.Sub":       {Role: Computes, Op: Sub, Arg: 1},
			"Int.Mul Rat.Mul":       {Role: Computes, Op: Mul, Arg: 1},
			"Int.Quo Rat.Quo":       {Role: Computes, Op: Quo, Arg: 1},
			"Int.Div":               {Role: Computes, Op: Quo, Arg: 1, Euclidean: true},
			"Rat.SetFrac":           {Role: Computes, Op: Quo, Arg: 1},
			"NewRat":                {Role: Computes, Op: Quo},
			"Int.Mod Int.Rem":       {Role: Computes, Op: Mod, Arg: 1},
			"Int.DivMod Int.QuoRem": {Role: Computes, Op: DivMod, Arg: 1},
			"Int.And":               {Role: Computes, Op: And, Arg: 1},
			"Int.Rsh":               {Role: Computes, Op: Rsh, Arg: 1},
			"Int.Lsh":               {Role: Computes, Op: Grow, Arg: 1},
			"Int.Exp":               {Role: Computes, Op: Pow, Arg: 1},
			"Int.Abs Rat.Abs":       {Op: Abs, Arg: 1},
			"Int.Neg Rat.Neg":       {Op: Neg, Arg: 1},

			"Int.Cmp Float.Cmp Rat.Cmp":    {Op: Cmp},
			"Int.Sign Float.Sign Rat.Sign": {Role: Inspects, Op: Sign},
			"Int.BitLen":                   {Role: Inspects, Op: BitLen},
			"Int.IsInt64":                  {Role: Inspects, Op: IsInt64},
			"Int.IsUint64":                 {Role: Inspects, Op: IsUint64},
			"Float.IsInt Rat.IsInt":        {Role: Inspects, Op: IsWhole},

			"Float.IsInf Float.Signbit Float.MantExp Float.Prec Float.MinPrec Float.Acc": {Role: Inspects},
		},
	},
	{
		Paths: []string{"github.com/shopspring/decimal"},
		Numbers: map[string]Number{"Decimal": {
			Decimal: true, Valuer: true, Text: "$0.String()", Fixed: "$0.StringFixed($1)", Copy: "$0", Cmp: "$0.Cmp($1)", Int64: "IntPart",
			Changed: "#f, _ := $0.Float64(); " + shortest("#f") + " != $0.String()",
		}},
		Rows: map[string]Row{
			"NewFromFloat NewFromFloat32": {
				Role: FromFloat, Op: Same, FromText: "@lib.RequireFromString($0)", FromScaled: "@lib.New($0, $1)", Parse: "@lib.NewFromString($0)",
				FromInt: "@lib.NewFromInt($0)", FromUint: "@lib.NewFromBigInt(new(@big.Int).SetUint64($0), 0)",
			},
			"NewFromFloatWithExponent": {Role: FromFloat, Op: Same, Rounding: Nearest, Places: 1, Exponent: true},

			"Decimal.Float64 Decimal.InexactFloat64": {Role: ToFloat, Op: Same, Lost: "#f, #exact := $0.Float64(); !#exact && #f == @math.Trunc(#f)"},

			"Decimal.IntPart":          {Role: ToInt, Op: Same, Lost: "!$0.BigInt().IsInt64()"},
			"Decimal.CoefficientInt64": {Role: ToInt, Op: Same, Lost: "!$0.Coefficient().IsInt64()"},
			"Decimal.BigFloat":         {Role: Makes64, Op: Same},

			"NewFromString RequireFromString": {Role: Wide | Parses},

			"NewFromInt": {
				Op: Same, FromUint: "@lib.NewFromBigInt(new(@big.Int).SetUint64($0), 0)", FromProduct: "@lib.NewFromInt($0).Mul(@lib.NewFromInt($1))",
			},
			"NewFromInt32 NewFromUint64 Decimal.BigInt Decimal.Coefficient Decimal.Rat": {Op: Same},

			"New":                         {Role: Computes, Op: Pow10, FromUint: "@lib.NewFromBigInt(new(@big.Int).SetUint64($0), $1)"},
			"NewFromBigInt Decimal.Shift": {Role: Computes, Op: Pow10},

			"Decimal.Round":     {Op: Same, Rounding: Nearest, Places: 1},
			"Decimal.RoundBank": {Op: Same, Rounding: NearestEven, Places: 1},
			"Decimal.Truncate":  {Op: Same, Rounding: ToZero, Places: 1},
			"Decimal.Floor":     {Op: Same, Rounding: Down},
			"Decimal.Ceil":      {Op: Same, Rounding: Up},

			"Decimal.Add":                 {Role: Computes, Op: Add},
			"Decimal.Sub":                 {Role: Computes, Op: Sub},
			"Decimal.Mul":                 {Role: Computes, Op: Mul},
			"Decimal.Div":                 {Role: Computes, Op: Quo, KeepsPlaces: 16},
			"Decimal.DivRound":            {Role: Computes, Op: Quo},
			"Decimal.Mod":                 {Role: Computes, Op: Mod},
			"Decimal.Pow":                 {Role: Computes, Op: Pow},
			"Decimal.Abs":                 {Op: Abs},
			"Decimal.Neg":                 {Op: Neg},
			"Decimal.Cmp Decimal.Compare": {Op: Cmp},
			"Decimal.Equal":               {Op: Equal},
			"Decimal.LessThan":            {Op: Less},
			"Decimal.LessThanOrEqual":     {Op: LessEqual},
			"Decimal.GreaterThan":         {Op: Greater},
			"Decimal.GreaterThanOrEqual":  {Op: GreaterEqual},
			"Decimal.Sign":                {Role: Inspects, Op: Sign},
			"Decimal.IsNegative":          {Role: Inspects, Op: IsNegative},
			"Decimal.IsPositive":          {Role: Inspects, Op: IsPositive},
			"Decimal.IsInteger":           {Role: Inspects, Op: IsWhole},
		},
	},
	{
		Paths: []string{"github.com/cockroachdb/apd"},
		Numbers: map[string]Number{
			"Decimal": {
				Mutable: true, Decimal: true, Valuer: true, Padded: true, Text: "$0.Text('f')", Copy: "new(@lib.Decimal).Set($0)", Cmp: "$0.Cmp($1)",
			},
			"BigInt": {Mutable: true, Integer: true, Text: "$0.String()", Copy: "new(@lib.BigInt).Set($0)", Cmp: "$0.Cmp($1)", Int64: "Int64", Uint64: "Uint64"},
		},
		Rows: map[string]Row{
			"Decimal.SetFloat64": {Role: FromFloat, Op: Same, Arg: 1, FromInt: "$r.SetInt64($0)"},
			"Decimal.Float64":    {Role: ToFloat, Op: Same, Lost: digitsDiffer("#f, _ := $0.Float64()", "$0.Text('f')")},
			"NewFromString":      {Role: Wide | Parses},
			"Decimal.SetString":  {Role: Wide | Parses, Arg: 1},
			"Decimal.Cmp":        {Op: Cmp},

			"Decimal.Set Decimal.SetInt64": {Op: Same, Arg: 1},

			"BigInt.Int64":          {Role: ToInt, Op: Same, Lost: "!$0.IsInt64()"},
			"BigInt.Uint64":         {Role: ToInt, Op: Same, Lost: "!$0.IsUint64()"},
			"BigInt.SetString":      {Role: Wide | Parses, Arg: 1, Base: 2},
			"BigInt.SetBytes":       {Role: Wide | Parses, Op: Bytes, Arg: 1},
			"BigInt.Add":            {Role: Computes, Op: Add, Arg: 1},
			"BigInt.Mul":            {Role: Computes, Op: Mul, Arg: 1},
			"BigInt.Quo BigInt.Div": {Role: Computes, Op: Quo, Arg: 1},
			"BigInt.Rem BigInt.Mod": {Role: Computes, Op: Mod, Arg: 1},
			"BigInt.Cmp":            {Op: Cmp},
			"BigInt.Sign":           {Role: Inspects, Op: Sign},
			"BigInt.BitLen":         {Role: Inspects, Op: BitLen},
			"BigInt.IsInt64":        {Role: Inspects, Op: IsInt64},
			"BigInt.IsUint64":       {Role: Inspects, Op: IsUint64},

			"NewBigInt BigInt.MathBigInt":                                      {Op: Same},
			"BigInt.Set BigInt.SetInt64 BigInt.SetUint64 BigInt.SetMathBigInt": {Op: Same, Arg: 1},
		},
	},
	{
		Paths: []string{
			"github.com/apache/arrow-go/arrow/decimal128", "github.com/apache/arrow-go/arrow/decimal256",
		},
		Forks: []string{"github.com/apache/arrow/go/arrow/decimal128", "github.com/apache/arrow/go/arrow/decimal256"},
		// The scale is kept apart, so the number is taken as its unscaled digits. 49 bits are sure to print as they are.
		Numbers: map[string]Number{"Num": {Integer: true}},
		Rows: map[string]Row{
			"Num.ToFloat64": {Role: ToFloat, Op: Same, Places: 1, Lost: "$0.BigInt().BitLen() > 49"},
			"Num.ToFloat32": {Role: ToFloat, Op: Same, Places: 1, Lost: "$0.BigInt().BitLen() > 19"},
			"Num.BigInt":    {Op: Same},

			"FromFloat64 FromFloat32": {Role: Encodes},
		},
	},
}
