package c

import (
	"context"
	"database/sql"
	"fmt"
)

func Stars(ctx context.Context, db *sql.DB, product string) (string, error) {
	var rating float64
	if err := db.QueryRowContext(ctx, "SELECT avg(stars) FROM reviews WHERE product = $1", product).Scan(&rating); err != nil {
		return "", err
	}
	return fmt.Sprintf("%.1f of 5", rating), nil
}
