package c

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Ledger{database("19.99")}.Balance(t.Context(), "a")
	}); err != nil || got != "19.99" {
		t.Errorf("got %s, %v; want %s", got, err, "19.99")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Ledger{database("1.234567890123456789")}.Balance(t.Context(), "a")
	}); err == nil && got != "1.234567890123456789" {
		t.Errorf("got %s; want %s or a refusal", got, "1.234567890123456789")
	}
}

// oneCell is a database whose every query gives one row of one cell.
type oneCell struct {
	v    driver.Value
	done bool
}

func (c *oneCell) Connect(context.Context) (driver.Conn, error) { return c, nil }
func (c *oneCell) Driver() driver.Driver                        { return nil }
func (c *oneCell) Prepare(string) (driver.Stmt, error)          { return nil, errors.ErrUnsupported }
func (c *oneCell) Begin() (driver.Tx, error)                    { return nil, errors.ErrUnsupported }
func (c *oneCell) Close() error                                 { return nil }
func (c *oneCell) Columns() []string                            { return []string{"v"} }
func (c *oneCell) QueryContext(context.Context, string, []driver.NamedValue) (driver.Rows, error) {
	return &oneCell{v: c.v}, nil
}
func (c *oneCell) Next(dst []driver.Value) error {
	if c.done {
		return io.EOF
	}
	dst[0], c.done = c.v, true
	return nil
}

func database(cell string) *sql.DB { return sql.OpenDB(&oneCell{v: []byte(cell)}) }

// attempt gives f's result as text, and turns a panic into an error.
func attempt(f func() (any, error)) (text string, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	v, err := f()
	if b, ok := v.([]byte); ok {
		return string(b), err
	}
	return fmt.Sprint(v), err
}
