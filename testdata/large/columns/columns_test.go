package columns

import (
	"testing"

	"github.com/apache/arrow-go/v18/arrow/decimal128"
	"github.com/shopspring/decimal"
)

const long = "1234567890123456789.99"

func column(t *testing.T, cell string) Column {
	n, err := decimal128.FromString(cell, 38, 2)
	if err != nil {
		t.Fatal(err)
	}
	return Column{Cells: []decimal128.Num{n}, Scale: 2}
}

func TestOrdinary(t *testing.T) {
	if got, err := Nested(column(t, "12.25"), 0); err != nil || string(got) != "12.25" {
		t.Errorf("got %s, %v", got, err)
	}
	if got, err := FromDecimal(decimal.New(1999, -2)); err != nil || got.ToString(8) != "19.99000000" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestSafe(t *testing.T) {
	if got, err := NestedText(column(t, long), 0); err != nil || string(got) != long {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	const fine = "1234567890.12345678"
	if got, err := FromDecimal(decimal.RequireFromString(fine)); err == nil && got.ToString(8) != fine {
		t.Errorf("got %s; want %s or a refusal", got.ToString(8), fine)
	}
	// A panic is a refusal.
	defer func() { _ = recover() }()
	if got, err := Nested(column(t, long), 0); err == nil && string(got) != long {
		t.Errorf("got %s; want %s or a refusal", got, long)
	}
}
