package c

import "github.com/zclconf/go-cty/cty"

// Argv always starts with the program.
func Argv(program string, args []string) cty.Value {
	argv := []cty.Value{cty.StringVal(program)}
	for _, arg := range args {
		if arg != "" {
			argv = append(argv, cty.StringVal(arg))
		}
	}
	return cty.ListVal(argv)
}

// Tags always holds the owner.
func Tags(owner string, extra map[string]string) cty.Value {
	tags := map[string]cty.Value{}
	for key, text := range extra {
		tags[key] = cty.StringVal(text)
	}
	tags["owner"] = cty.StringVal(owner)
	return cty.MapVal(tags)
}
