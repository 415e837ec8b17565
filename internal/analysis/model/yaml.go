package model

var yamlLibraries = []Library{
	{Paths: []string{"go.yaml.in/yaml", "gopkg.in/yaml"}, Rows: map[string]Row{
		"Unmarshal Decoder.Decode Node.Decode": {Role: DecodesText | DecodesYAML, Arg: 1},
		"Marshal Encoder.Encode":               {Role: Encodes | Reflects},
	}},
	// These turn YAML into JSON, and decode that.
	{Paths: []string{"sigs.k8s.io/yaml", "github.com/ghodss/yaml"}, Rows: map[string]Row{
		"Unmarshal UnmarshalStrict": {
			Role: DecodesText | DecodesJSON, Arg: 1,
			Option: "func(#d *@json.Decoder) *@json.Decoder { #d.UseNumber(); return #d }",
		},
		"Marshal": {Role: Encodes},
	}},
}
