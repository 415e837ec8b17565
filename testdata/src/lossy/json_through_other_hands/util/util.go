package util

func Float(fields map[string]any, key string) float64 {
	f, _ := fields[key].(float64)
	return f
}
