package c

import "github.com/cockroachdb/apd/v3"

// Numeric is a nullable SQL NUMERIC.
type Numeric struct {
	Value apd.Decimal
	Valid bool
}

// Scan implements sql.Scanner.
func (n *Numeric) Scan(src any) (err error) {
	switch v := src.(type) {
	case int64:
		_, err = n.Value.SetFloat64(float64(v)) // want "floatprec/integer"
	case string:
		_, _, err = n.Value.SetString(v)
	}
	n.Valid = src != nil && err == nil
	return err
}
