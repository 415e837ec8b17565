package c

import (
	"testing"

	"google.golang.org/protobuf/types/known/structpb"
)

func second[T any](_ T, err error) error { return err }

func refusals(n int64) []error {
	return []error{
		second(Argument(map[string]any{"id": float64(n)})), second(Big(float64(n))), second(Read(structpb.NewNumberValue(float64(n)))),
		second(Fields(Order{n})), second(Number(uint64(n))),
	}
}

func TestOrdinary(t *testing.T) {
	for i, err := range refusals(1<<53 - 1) {
		if err != nil {
			t.Error(i, err)
		}
	}
}

func TestLossless(t *testing.T) {
	for i, err := range refusals(1<<53 + 1) {
		if err == nil {
			t.Error(i, "took a rounded number")
		}
	}
}
