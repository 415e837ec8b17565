package c

import "fixtures/lossy/weak_generic_tool_arguments/args"

// Resize is the argument of the resize tool.
type Resize struct{ Width, Height uint16 }

// Area handles a call of the tool.
func Area(call map[string]any) (int, error) {
	r, err := args.As[Resize](call)
	return int(r.Width) * int(r.Height), err
}
