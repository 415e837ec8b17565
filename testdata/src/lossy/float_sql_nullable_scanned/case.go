package c

import (
	"context"
	"database/sql"

	"github.com/shopspring/decimal"
)

type Ledger struct{ DB *sql.DB }

// Balance reads a NUMERIC(38,18) column that may be null.
func (l Ledger) Balance(ctx context.Context, account string) (decimal.Decimal, error) {
	var balance sql.NullFloat64
	row := l.DB.QueryRowContext(ctx, "SELECT balance::numeric FROM accounts WHERE id = $1", account)
	if err := row.Scan(&balance); err != nil || !balance.Valid {
		return decimal.Zero, err
	}
	return decimal.NewFromFloat(balance.Float64), nil // want `floatprec/parsed default`
}
