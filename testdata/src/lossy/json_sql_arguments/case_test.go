package c

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, "[7 ann]")(stored(`[7,"ann"]`))
	wantError(t)(stored(`[7,"ann"]]`))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, "[9007199254740993 ann]")(stored(`[9007199254740993,"ann"]`))
}

// fakeDB records the arguments of a statement.
type fakeDB struct {
	driver.Conn
	args []any
}

func (f *fakeDB) Connect(context.Context) (driver.Conn, error) { return f, nil }

func (f *fakeDB) Driver() driver.Driver { return nil }

func (f *fakeDB) Close() error { return nil }

func (f *fakeDB) ExecContext(_ context.Context, _ string, args []driver.NamedValue) (driver.Result, error) {
	for _, a := range args {
		f.args = append(f.args, a.Value)
	}
	return driver.ResultNoRows, nil
}

func stored(row string) (string, error) {
	f := new(fakeDB)
	db := sql.OpenDB(f)
	defer db.Close()
	err := Insert(db, []byte(row))
	return fmt.Sprint(f.args), err
}

func wantError(t *testing.T) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if err == nil {
			t.Errorf("accepted as %v", got)
		}
	}
}

func wantIs(t *testing.T, want any) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if b, ok := got.([]byte); ok {
			got = string(b)
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	}
}

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
