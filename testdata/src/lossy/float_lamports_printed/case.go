package c

import (
	"strconv"
)

const lamportsPerSol = 1_000_000_000

type Account struct {
	Key      string
	Lamports uint64
}

// ExportRow is the account's line in the file that the auditors import.
func ExportRow(a Account) []string {
	sol := float64(a.Lamports) / lamportsPerSol // want `floatprec/minor-units strict`
	return []string{a.Key, strconv.FormatFloat(sol, 'f', 9, 64)}
}
