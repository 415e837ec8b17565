package c

import "strconv"

// Switch reads a switch, or gives its default.
func Switch(env map[string]string, name string, fallback bool) bool {
	if on, err := strconv.ParseBool(env[name]); err == nil {
		return on
	}
	return fallback
}

// Report lists the settings in force.
func Report(env map[string]string) map[string]any {
	return map[string]any{"color": Switch(env, "COLOR", true), "COLOR": env["COLOR"]}
}
