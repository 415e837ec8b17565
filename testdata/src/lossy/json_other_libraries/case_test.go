package c

import "testing"

// Each of these takes a document that is one number, and gives that number back.
var copiers = map[string]func([]byte) ([]byte, error){
	"Iterator":    Iterator,
	"Configured":  Configured,
	"Stock":       Stock,
	"Exact":       Exact,
	"Goccy":       Goccy,
	"Token":       Token,
	"Query":       Query,
	"Value":       Value,
	"Float":       Float,
	"Num":         Num,
	"OlderYAML":   OlderYAML,
	"InCondition": InCondition,
	"YAML":        YAML,
}

func check(t *testing.T, number string) {
	t.Helper()
	for name, copier := range copiers {
		if got, err := copier([]byte(number)); err != nil || string(got) != number {
			t.Errorf("%s(%s) = %s, %v", name, number, got, err)
		}
	}
}

func TestOrdinary(t *testing.T) { check(t, "42") }

func TestLossless(t *testing.T) { check(t, "9007199254740993") }
