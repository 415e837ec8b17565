// The variable "id":9007199254740993 reaches Whole as 9007199254740992; right is ...993.
package variablestoscalarhelper

import (
	"encoding/json"
	"fmt"
	"io"
)

type request struct {
	Query     string
	Variables map[string]any
}

// Serve hands the variables to code that is generated in the user's module, which calls Whole.
func Serve(body io.Reader, run func(vars map[string]any)) error {
	var r request
	if err := json.NewDecoder(body).Decode(&r); err != nil { // want "jsonnumber/handed-out strict"
		return err
	}
	run(r.Variables)
	return nil
}
func Whole(v any) (int, error) {
	if f, ok := v.(float64); ok {
		return int(f), nil // want "jsonnumber/asserted strict"
	}
	return 0, fmt.Errorf("%T is not whole", v)
}
