package c

import (
	"google.golang.org/protobuf/types/known/structpb"
)

type Order struct {
	ID     int64
	Status string
}

// Metadata is attached to the order's gRPC event.
func (o Order) Metadata() (*structpb.Struct, error) {
	return structpb.NewStruct(map[string]any{
		"order_id": o.ID, // want "jsonnumber/encoded strict"
		"status":   o.Status,
	})
}
