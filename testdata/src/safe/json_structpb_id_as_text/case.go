package c

import (
	"strconv"

	"google.golang.org/protobuf/types/known/structpb"
)

func Metadata(orderID int64, items int32) (*structpb.Struct, error) {
	return structpb.NewStruct(map[string]any{"order_id": strconv.FormatInt(orderID, 10), "items": items})
}
