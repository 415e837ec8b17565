package model

import "go/types"

// JSON stands for encoding/json, whether or not the code imports it.
var JSON = types.NewPackage("encoding/json", "json")

// experimentV1 has the Number that the experiment decodes to. It takes that of encoding/json for a string.
var experimentV1 = types.NewPackage(jsonExperiment+"/v1", "json")

const decodesJSON = DecodesJSON | DecodesText | ParsesInto

var jsonLibraries = []Library{
	// A copy of this package under any other path gets these rows too.
	{Paths: []string{"encoding/json"}, Rows: map[string]Row{
		"Marshal MarshalIndent Encoder.Encode": {Role: Encodes},
		"Number.Int64 Number.Float64":          {Role: Wide | Parses},

		"Unmarshal Decoder.Decode":      {Role: decodesJSON, Arg: 1},
		"NewDecoder":                    {Role: MakesDecoder},
		"Decoder.UseNumber":             {Role: UsesNumber},
		"Decoder.DisallowUnknownFields": {Role: Inspects | Restricts},
		"Decoder.Token":                 {Role: YieldsJSON},
		"Decoder.*":                     {Role: Inspects},
		"Number.String":                 {Role: Keeps},
	}},
	// Go has this package from 1.27 on.
	{Paths: []string{jsonExperiment}, Forks: []string{"encoding/json/v2"}, Rows: map[string]Row{
		"Marshal MarshalWrite MarshalEncode":      {Role: Encodes},
		"Unmarshal UnmarshalRead UnmarshalDecode": {Role: decodesJSON, Arg: 1, Option: "@lib.WithUnmarshalers(@lib.UnmarshalFromFunc($0))"},
		"WithUnmarshalers JoinOptions":            {Role: UsesNumber},
	}},
	{Paths: []string{"github.com/goccy/go-json"}, Rows: map[string]Row{
		"Marshal MarshalIndent MarshalNoEscape MarshalContext MarshalWithOption Encoder.Encode Encoder.EncodeContext": {Role: Encodes},

		"Unmarshal UnmarshalNoEscape UnmarshalWithOption Decoder.Decode Decoder.DecodeWithOption": {Role: decodesJSON, Arg: 1},

		"UnmarshalContext Decoder.DecodeContext": {Role: decodesJSON, Arg: 2},
		"NewDecoder":                             {Role: MakesDecoder},
		"Decoder.UseNumber":                      {Role: UsesNumber},
		"Decoder.DisallowUnknownFields":          {Role: Inspects | Restricts},
		"Decoder.Token":                          {Role: YieldsJSON},
		"Decoder.*":                              {Role: Inspects},
	}},
	{Paths: []string{"github.com/json-iterator/go"}, Forks: []string{sonic}, Rows: map[string]Row{
		"Marshal MarshalIndent MarshalToString API.Marshal API.MarshalIndent API.MarshalToString Encoder.Encode": {Role: Encodes},

		"Unmarshal UnmarshalFromString Decoder.Decode": {Role: decodesJSON, Arg: 1},
		"API.Unmarshal API.UnmarshalFromString":        {Role: decodesJSON, Arg: 2},
		"NewDecoder API.NewDecoder Config.Froze":       {Role: MakesDecoder},
		"Decoder.UseNumber":                            {Role: UsesNumber},
		"Decoder.DisallowUnknownFields":                {Role: Inspects | Restricts},
		"Decoder.* API.Valid API.NewEncoder":           {Role: Inspects},
	}},
	{Forks: []string{sonic}, Rows: map[string]Row{
		"MarshalString":   {Role: Encodes},
		"UnmarshalString": {Role: decodesJSON, Arg: 1},
	}},
	{Paths: []string{"github.com/golang-jwt/jwt"}, Forks: []string{"github.com/dgrijalva/jwt-go", "github.com/form3tech-oss/jwt-go"}, Rows: map[string]Row{
		"Parse Parser.Parse": {Role: YieldsJSON, Field: "Claims", Option: withJSONNumber},
		"ParseWithClaims":    {Role: YieldsJSON | DecodesJSON, Arg: 1, Field: "Claims", Option: withJSONNumber},

		"Parser.ParseWithClaims Parser.ParseUnverified": {Role: YieldsJSON | DecodesJSON, Arg: 2, Field: "Claims", Option: withJSONNumber},

		"NewParser":            {Role: MakesDecoder, Option: withJSONNumber},
		"WithJSONNumber":       {Role: UsesNumber},
		"MapClaims.* Claims.*": {Role: Inspects},
	}},
	{Paths: []string{gjson}, Rows: map[string]Row{
		"Result.Value": {Role: YieldsJSON},
		"Result.Float": {Role: YieldsFloat},
	}},
	{Paths: []string{"github.com/itchyny/gojq"}, Rows: map[string]Row{
		"Query.Run Query.RunWithContext Code.Run Code.RunWithContext Iter.Next": {Role: Keeps},

		"Marshal": {Role: Encodes},
	}},
	{Paths: []string{structpb}, Rows: map[string]Row{
		"NewValue NewStruct NewList NewNumberValue": {Role: StoresFloats | Encodes},
		"Value.GetNumberValue":                      {Role: YieldsFloat},
	}},
	{Paths: []string{"github.com/google/go-cmp/cmp"}, Rows: map[string]Row{"Equal Diff": {Role: Reflects | Equates}}},
	{Forks: []string{"k8s.io/apimachinery/third_party/forked/golang/reflect"}, Rows: map[string]Row{"Equalities.DeepEqual": {Role: Reflects | Equates}}},
}

const (
	gjson    = "github.com/tidwall/gjson"
	sonic    = "github.com/bytedance/sonic"
	structpb = "google.golang.org/protobuf/types/known/structpb"

	// The module in which encoding/json/v2 is developed.
	jsonExperiment = "github.com/go-json-experiment/json"

	withJSONNumber = "@lib.WithJSONNumber()"
)

// floatFields are the fields in which a library keeps a number of a JSON document, by the library's path.
var floatFields = map[string]string{gjson: "Num", structpb: "NumberValue"}

// IsFloatField reports whether a field holds a number of a JSON document as a float64.
func IsFloatField(field *types.Var) bool {
	return field.IsField() && field.Pkg() != nil && floatFields[ImportPath(field.Pkg())] == field.Name()
}

// ExactAccessor names the method that reads an integer with every digit, if t is a library's JSON value and has one.
func ExactAccessor(t types.Type, unsigned bool) string {
	switch {
	case !Is(t, gjson, "Result"):
		return ""
	case unsigned:
		return "Uint"
	}
	return "Int"
}

// KeepsNumbers reports whether a field of a decoder's configuration is there to keep numbers exact.
func KeepsNumbers(field *types.Var) bool {
	return field.Name() == "UseNumber" || field.Name() == "UseInt64" || field.Name() == "UseJSONNumber"
}

// NumberPackage returns the package of the Number type that a library decodes numbers to.
func NumberPackage(lib *types.Package) *types.Package {
	switch {
	case ImportPath(lib) == jsonExperiment:
		return experimentV1
	case lib.Path() != JSON.Path() && copiesJSON(lib):
		return lib
	}
	return JSON
}

// copiesJSON reports whether a package has a Decoder of its own, with the API of encoding/json round it.
func copiesJSON(pkg *types.Package) bool {
	scope := pkg.Scope()
	if scope.Lookup("Decoder") == nil || scope.Lookup("NewDecoder") == nil || scope.Lookup("Number") == nil || scope.Lookup("Config") != nil {
		return false
	}
	for _, name := range []string{"Decode", "UseNumber"} {
		if method, _, _ := types.LookupFieldOrMethod(scope.Lookup("Decoder").Type(), true, pkg, name); method == nil || method.Pkg() != pkg {
			return false
		}
	}
	return true
}
