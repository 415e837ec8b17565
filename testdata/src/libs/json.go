package libs

import (
	_ "github.com/go-json-experiment/json"
	_ "github.com/goccy/go-json"
	_ "github.com/golang-jwt/jwt/v5"
	_ "github.com/google/go-cmp/cmp"
	_ "github.com/itchyny/gojq"
	_ "github.com/json-iterator/go"
	_ "github.com/tidwall/gjson"
	_ "google.golang.org/protobuf/types/known/structpb"
)
