package model

// The number types of blockchain clients.
var chains = []Library{
	{
		Paths: []string{"github.com/holiman/uint256"},
		Numbers: map[string]Number{"Int": {
			Mutable: true, Integer: true, Bits: 256, Text: "$0.Dec()", Copy: "$0.Clone()", Cmp: "$0.Cmp($1)", Uint64: "Uint64",
			Changed: shortest("$0.Float64()") + " != $0.Dec()",
		}},
		Rows: map[string]Row{
			"Int.Float64": {Role: ToFloat, Op: Same, Lost: "@strconv.FormatFloat($0.Float64(), 'f', 0, 64) != $0.Dec()"},
			"Int.Uint64":  {Role: ToInt, Op: Same, Lost: "!$0.IsUint64()"},

			"FromDecimal FromHex MustFromDecimal MustFromHex": {Role: Wide | Parses},
			"Int.SetFromDecimal Int.SetFromHex":               {Role: Wide | Parses, Arg: 1},

			"FromBig":      {Role: ToInt, Op: Same, Lost: "$0.Sign() < 0 || $0.BitLen() > 256"},
			"Int.SetBytes": {Role: Wide | Parses, Op: Bytes, Arg: 1, Lost: "len($0) > 32"},

			"NewInt Int.ToBig Int.Clone": {Op: Same},
			"Int.Set Int.SetUint64":      {Op: Same, Arg: 1},

			"Int.Add":      {Role: Computes, Op: Add, Arg: 1},
			"Int.Mul":      {Role: Computes, Op: Mul, Arg: 1},
			"Int.Div":      {Role: Computes, Op: Quo, Arg: 1},
			"Int.Mod":      {Role: Computes, Op: Mod, Arg: 1},
			"Int.Cmp":      {Op: Cmp},
			"Int.Lt":       {Op: Less},
			"Int.Gt":       {Op: Greater},
			"Int.BitLen":   {Role: Inspects, Op: BitLen},
			"Int.IsUint64": {Role: Inspects, Op: IsUint64},
		},
	},
	{
		Paths: []string{"github.com/ethereum/go-ethereum/core/types", "github.com/ethereum/go-ethereum/ethclient"},
		Rows: map[string]Row{
			"Transaction.Value Transaction.Cost Client.BalanceAt Client.PendingBalanceAt": {Role: Wide | Tokens | GivenText},

			"Block.Number Transaction.ChainId Signer.ChainID Client.ChainID Client.NetworkID": {Op: Small},
		},
	},
	{
		// Its conversions to integers panic rather than lose, and so have no rows.
		Paths: []string{"cosmossdk.io/math"},
		Numbers: map[string]Number{
			"LegacyDec": {Decimal: true, Copy: "$0.Clone()", Cmp: "$0.BigInt().Cmp($1.BigInt())"},
		},
		Rows: map[string]Row{
			"LegacyDec.Float64 LegacyDec.MustFloat64": {Role: ToFloat, Op: Same, Lost: digitsDiffer("#f, _ := $0.Float64()", "$0.String()")},

			"Int.BigInt Uint.BigInt LegacyDec.BigInt": {Role: Wide | Tokens, Op: Same},
			"NewInt": {Op: Same, FromUint: "@lib.NewIntFromUint64($0)"},

			"LegacyDec.Quo LegacyDec.QuoInt LegacyDec.QuoInt64": {Role: Computes, Op: Quo},

			"LegacyDec.Mul":       {Role: Computes, Op: Mul},
			"LegacyDec.LT":        {Op: Less},
			"LegacyDec.GT":        {Op: Greater},
			"LegacyDec.IsInteger": {Role: Inspects, Op: IsWhole},
			"Int.IsInt64":         {Role: Inspects, Op: IsInt64},
			"Int.IsUint64":        {Role: Inspects, Op: IsUint64},
		},
	},
}
