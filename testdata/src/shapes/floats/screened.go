package floats

import (
	"database/sql"
	"math"
	"math/big"
	"regexp"
	"strconv"

	"github.com/shopspring/decimal"
)

// Bounds cannot follow these tests, so the findings are for strict.

var pricePattern = regexp.MustCompile(`^\d{1,7}\.\d\d$`)

func ByPattern(text string) decimal.Decimal {
	if !pricePattern.MatchString(text) {
		return decimal.Zero
	}
	f, _ := strconv.ParseFloat(text, 64)
	return decimal.NewFromFloat(f) // want `floatprec/parsed strict`
}

func ByDigits(amount decimal.Decimal) any {
	if amount.NumDigits() > 15 {
		return nil
	}
	f, _ := amount.Float64() // want `floatprec/narrowed strict`
	return f
}

func ByRoundTrip(id int64) decimal.Decimal {
	if int64(float64(id)) != id {
		return decimal.Zero
	}
	return decimal.NewFromFloat(float64(id)) // want `floatprec/integer strict`
}

func hasNoFraction(f float64) bool { return math.Mod(f, 1) == 0 }

func ByPredicate(price float64) int64 {
	if !hasNoFraction(price) {
		return -1
	}
	return int64(price * 100) // want `floatprec/scaled strict`
}

// NotEmpty has a least length, which keeps no long number out.
func NotEmpty(text string) decimal.Decimal {
	if len(text) < 1 {
		return decimal.Zero
	}
	f, _ := strconv.ParseFloat(text, 64)
	return decimal.NewFromFloat(f) // want `floatprec/parsed default`
}

func RatWithPlaces(price float64) string { return new(big.Rat).SetFloat64(price).FloatString(2) }

func RatTie(r *big.Rat) string {
	f, _ := r.Float64() // want `floatprec/narrowed strict: .*the other way \(needs review\)$`
	return strconv.FormatFloat(f, 'f', 2, 64)
}

func PositiveFee(row *sql.Row) (decimal.Decimal, error) {
	var fee float64
	if err := row.Scan(&fee); err != nil || fee <= 0 {
		return decimal.Zero, err
	}
	return decimal.NewFromFloat(fee), nil // want `floatprec/parsed default: .*Scan into the number itself`
}

// ToEighteen never passes 10^18.
func ToEighteen(decimals uint8) *big.Int {
	return big.NewInt(int64(math.Pow10(18 - int(decimals))))
}
