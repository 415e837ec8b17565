package c

import (
	"errors"
	"math/big"

	"google.golang.org/protobuf/types/known/structpb"
)

func Argument(arguments map[string]any) (int, error) {
	if f, ok := arguments["id"].(float64); ok {
		return int(f), nil // want "jsonnumber/asserted strict"
	}
	return 0, errors.New("no id")
}

func Big(v any) (*big.Rat, error) {
	if f, ok := v.(float64); ok {
		return new(big.Rat).SetFloat64(f), nil // want "jsonnumber/asserted strict"
	}
	return nil, errors.New("no number")
}

func Read(v *structpb.Value) (int64, error) {
	return int64(v.GetNumberValue()), nil // want "jsonnumber/asserted strict"
}

type Order struct{ ID int64 }

func Fields(order Order) (*structpb.Struct, error) {
	return structpb.NewStruct(map[string]any{"id": order.ID, "version": int64(1)}) // want "jsonnumber/encoded strict"
}

func Number(id uint64) (*structpb.Value, error) {
	return structpb.NewNumberValue(float64(id)), nil // want "jsonnumber/encoded strict"
}
