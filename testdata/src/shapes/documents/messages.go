package documents

import (
	"encoding/json"
	"fmt"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
)

// protojson writes a 64-bit integer as a string, and a 32-bit one as a number.

func Compact(message proto.Message) ([]byte, error) {
	var fields map[string]any
	_ = json.Unmarshal([]byte(protojson.Format(message)), &fields)
	return json.Marshal(fields)
}

func Cell(message proto.Message, key string) string {
	data, _ := protojson.MarshalOptions{UseProtoNames: true}.Marshal(message)
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // want "jsonnumber/printed strict"
	return fmt.Sprint(fields[key])
}
