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

func TestNoLoss(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Stars(t.Context(), database("4.31"), "p")
	}); err != nil || got != "4.3 of 5" {
		t.Errorf("got %s, %v; want %s", got, err, "4.3 of 5")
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
