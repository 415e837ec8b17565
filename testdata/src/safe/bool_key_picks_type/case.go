package c

// MountOptions types each option by its name.
func MountOptions(raw map[string]string) map[string]any {
	opts := map[string]any{}
	for key, text := range raw {
		switch key {
		case "readonly", "nocopy":
			opts[key] = text == "true"
		default:
			opts[key] = text
		}
	}
	return opts
}
