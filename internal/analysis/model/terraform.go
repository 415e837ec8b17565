package model

// Cty is the path of the library that Terraform's values live in.
const Cty = "github.com/zclconf/go-cty/cty"

const ctyFork = "github.com/hashicorp/go-cty/cty"

var terraform = []Library{
	{Paths: []string{Cty, ctyFork}, Rows: map[string]Row{
		"NumberFloatVal": {
			Role: FromFloat, Makes: "Number", FromBig: "@lib.NumberVal($0)", FromText: "@lib.MustParseNumberVal($0)",
			Parse:   "@lib.ParseNumberVal($0)",
			FromInt: "@lib.NumberIntVal($0)", FromUint: "@lib.NumberUIntVal($0)",
		},
		"Value.AsBigFloat": {Role: Wide | Keeps},
		"NumberVal":        {Role: Keeps, Makes: "Number"},
		"StringVal":        {Role: Keeps, Makes: "String"},
		"BoolVal":          {Makes: "Bool"},
		"ObjectVal":        {Role: Keeps, Makes: "Object"},
		"TupleVal":         {Role: Keeps, Makes: "Tuple"},
		"ListVal":          {Role: Keeps | Collects, Makes: "List"},
		"SetVal":           {Role: Keeps | Collects, Makes: "Set"},
		"MapVal":           {Role: Keeps | Collects, Makes: "Map"},

		"NumberIntVal NumberUIntVal ParseNumberVal MustParseNumberVal Value.Length": {Makes: "Number"},

		"Value.Add Value.Subtract Value.Multiply":                   {Role: Computes, Makes: "Number"},
		"Value.Mark Value.WithMarks":                                {Role: Keeps},
		"Value.LengthInt":                                           {Role: Inspects, Op: Length},
		"Value.AsValueSlice Value.AsValueMap Value.ElementIterator": {Op: Same},
		"Value.Type Value.IsNull Value.IsKnown":                     {Role: Inspects},

		"NullVal UnknownVal ListValEmpty SetValEmpty MapValEmpty": {Role: TypesValue},

		"ObjectWithOptionalAttrs":                        {Role: Constrains | DerivesType, Op: Nest},
		"Object":                                         {Role: DerivesType, Op: Nest},
		"Type.AttributeType Type.AttributeTypes":         {Role: DerivesType, Op: Unnest},
		"Type.AttributeOptional Type.OptionalAttributes": {Role: AsksOptional},

		"Type.ElementType": {Role: DerivesType, Op: IsCollection},
		"Type.IsListType Type.IsSetType Type.IsMapType Type.IsCollectionType": {Op: IsCollection},
		"Type.IsTupleType Type.IsObjectType":                                  {Op: IsTuple},

		"List Set Map Tuple Type.TupleElementType Type.TupleElementTypes":          {Role: DerivesType},
		"CanListVal CanSetVal CanMapVal Type.HasDynamicTypes Type.IsPrimitiveType": {Role: ChecksTypes},

		"Type.Equals": {Role: ChecksTypes, Op: Equal},
	}},
	{Paths: []string{Cty + "/convert", ctyFork + "/convert"}, Rows: map[string]Row{
		"Convert":           {Role: Converts, Arg: 1},
		"Unify UnifyUnsafe": {Role: ChecksTypes},
	}},
	{Paths: []string{Cty + "/json", ctyFork + "/json", Cty + "/msgpack", ctyFork + "/msgpack"}, Rows: map[string]Row{
		"Marshal":   {Role: Encodes},
		"Unmarshal": {Role: Converts | Evaluates, Arg: 1},
	}},
	{Paths: []string{Cty + "/gocty", ctyFork + "/gocty"}, Rows: map[string]Row{
		"FromCtyValue": {Role: Validates | Scans, Arg: 1},
		"ToCtyValue":   {Op: FromGo},
		"ImpliedType":  {Op: TypeOfGo},
	}},
	{Paths: []string{"github.com/hashicorp/hcl"}, Forks: []string{"github.com/hashicorp/hcl2/hcl"}, Rows: map[string]Row{"Expression.Value": {Role: Evaluates}}},
	{Paths: []string{"github.com/hashicorp/hcl/hclsyntax"}, Rows: map[string]Row{"Expression.Value": {Role: Evaluates}}},
	{Paths: []string{"github.com/hashicorp/hcl/hclwrite"}, Rows: map[string]Row{
		"TokensForValue Body.SetAttributeValue": {Role: Encodes},
	}},
	{Paths: []string{"github.com/hashicorp/hcl/ext/typeexpr"}, Rows: map[string]Row{
		"TypeConstraint TypeConstraintWithDefaults": {Role: Constrains},
	}},
	{Paths: []string{"github.com/hashicorp/terraform-plugin-go/tftypes"}, Rows: map[string]Row{
		"NewValue": {Role: Keeps},
		"Value.As": {Role: SetsPrecision | Wide, Arg: 1},
	}},
	{Paths: []string{"github.com/hashicorp/terraform-plugin-framework/types"}, Rows: map[string]Row{
		"NumberValue": {Role: Keeps},
	}},
	{Paths: []string{"github.com/hashicorp/terraform-plugin-framework/types/basetypes"}, Rows: map[string]Row{
		"NewNumberValue":            {Role: Keeps},
		"NumberValue.ValueBigFloat": {Role: Wide | Keeps},
		"Int64Value.ValueInt64":     {Role: Wide | GivenText},
	}},
	{
		Paths: []string{"github.com/hashicorp/terraform-plugin-sdk/helper/schema"},
		Forks: []string{"github.com/hashicorp/terraform/helper/schema"},
		Rows:  map[string]Row{"ResourceData.Get ResourceData.GetOk ResourceData.GetOkExists ResourceDiff.Get": {Role: Wide | GivenText}},
	},
}
