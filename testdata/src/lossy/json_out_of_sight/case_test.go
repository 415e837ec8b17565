package c

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"
)

func value(r *rand.Rand, depth int) string {
	switch kind := r.IntN(8); {
	case kind == 0 && depth > 0:
		return "[" + value(r, depth-1) + "," + value(r, depth-1) + "]"
	case kind == 1 && depth > 0:
		return `{"a":` + value(r, depth-1) + `,"b":` + value(r, depth-1) + "}"
	case kind == 2:
		return strconv.FormatInt(r.Int64N(1<<54)-1<<53, 10)
	case kind == 3:
		return strconv.FormatFloat(r.NormFloat64()*1e20, 'e', 17, 64)
	}
	edges := []string{"0", "-0", "7.0", "1e3", "0.1", "9007199254740992", "1000000000000000000", `"9007199254740993"`, "null", "true"}
	return edges[r.IntN(len(edges))]
}

func document(r *rand.Rand, depth int) string {
	next := "null"
	if depth > 0 {
		next = document(r, depth-1)
	}
	return fmt.Sprintf(`{"Note":%s,"Payload":%s,"Items":{"k":{"Payload":%s}},"Rows":[[%s,1]],"Raw":2,"Next":%s}`,
		value(r, 2), value(r, 3), value(r, 2), value(r, 1), next)
}

func asFloats(v any) (floats any) {
	text, _ := json.Marshal(v)
	_ = json.Unmarshal(text, &floats)
	return floats
}

func TestOrdinary(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		doc := document(r, 2)
		// Numbers may change their type and their spelling, but not their value.
		var want Event
		if err := json.Unmarshal([]byte(doc), &want); err != nil {
			t.Fatal(err)
		}
		got, err := Load([]byte(doc))
		if err != nil || !reflect.DeepEqual(asFloats(*got), asFloats(want)) {
			t.Fatalf("Load(%s) = %#v, %v", doc, got, err)
		}
		header, event, err := Read(strings.NewReader(`{"v":1}` + doc))
		if err != nil || asFloats(header["v"]) != 1.0 || !reflect.DeepEqual(asFloats(event), asFloats(want)) {
			t.Fatalf("Read(%s) = %#v, %#v, %v", doc, header, event, err)
		}
	}
	for _, bad := range []string{``, `{} x`, `{"Rows":1}`} {
		if _, err := Load([]byte(bad)); err == nil {
			t.Errorf("Load(%s) gave no error", bad)
		}
	}
	if _, _, err := Read(strings.NewReader(`{} {"Other":1}`)); err == nil {
		t.Error("Read took an unknown field")
	}
}

func TestLossless(t *testing.T) {
	const long = `[9007199254740993,-9007199254740993,1234567890123456800,18446744073709551615,1000000000000000000000]`
	if saved, err := Payload([]byte(`{"Payload":` + long + `}`)); err != nil || string(saved) != long {
		t.Errorf("got %s, %v", saved, err)
	}
}
