package json

import (
	"bytes"
	"io"
	"reflect"
	"strconv"
	"strings"
)

// A Number is a numeral, as in encoding/json, of which this package is a cut-down fork.
type Number string

func (n Number) String() string            { return string(n) }
func (n Number) Int64() (int64, error)     { return strconv.ParseInt(string(n), 10, 64) }
func (n Number) Float64() (float64, error) { return strconv.ParseFloat(string(n), 64) }

// A Decoder reads a flat array of scalars.
type Decoder struct {
	r         io.Reader
	useNumber bool
}

func NewDecoder(r io.Reader) *Decoder { return &Decoder{r: r} }

// UseNumber makes numbers decode as Number instead of float64.
func (d *Decoder) UseNumber() { d.useNumber = true }

func Unmarshal(data []byte, v any) error { return NewDecoder(bytes.NewReader(data)).Decode(v) }

func (d *Decoder) Decode(v any) error {
	data, err := io.ReadAll(d.r)
	if err != nil {
		return err
	}
	var list []any
	for _, item := range strings.Split(strings.Trim(string(data), "[] \n"), ",") {
		x, err := d.literal(strings.TrimSpace(item))
		if err != nil {
			return err
		}
		list = append(list, x)
	}
	reflect.ValueOf(v).Elem().Set(reflect.ValueOf(list))
	return nil
}

func (d *Decoder) literal(s string) (any, error) {
	if strings.HasPrefix(s, `"`) {
		return strconv.Unquote(s)
	}
	if d.useNumber {
		return Number(s), nil
	}
	return strconv.ParseFloat(s, 64)
}
