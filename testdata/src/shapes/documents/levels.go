package documents

import (
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"time"
)

// A printed number is reported by default where any value of a given document becomes text for a program.

func Query(doc []byte) (pairs []string) {
	var fields map[string]any
	_ = json.Unmarshal(doc, &fields) // want "jsonnumber/printed strict"
	for key, value := range fields {
		pairs = append(pairs, fmt.Sprintf("%s=%v", key, value))
	}
	return pairs
}

func Colour(doc []byte) string {
	var fields map[string]any
	_ = json.Unmarshal(doc, &fields) // want "jsonnumber/printed strict"
	return fmt.Sprint(fields["colour"])
}

func List(w io.Writer, doc []byte) {
	var values []any
	_ = json.Unmarshal(doc, &values) // want "jsonnumber/printed strict"
	for _, value := range values {
		fmt.Fprintln(w, value)
	}
}

// The text is the program's own, but not the numbers in it.

type Envelope struct{ Body json.RawMessage }

func Opened(envelope Envelope) ([]byte, error) {
	data, _ := json.Marshal(envelope)
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // want "jsonnumber/encoded strict"
	return json.Marshal(fields)
}

func Inspect() ([]byte, error) {
	data, _ := exec.Command("inspect").Output()
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // want "jsonnumber/encoded strict"
	return json.Marshal(fields)
}

// These have no finding.

type Quoted struct {
	ID   int64 `json:"id,string"`
	Port uint16
	Made time.Time
}

func Unquoted(quoted Quoted) ([]byte, error) {
	data, _ := json.Marshal(quoted)
	var fields map[string]any
	_ = json.Unmarshal(data, &fields)
	return json.Marshal(fields)
}

func Defaults() (fields map[string]any) {
	_ = json.Unmarshal([]byte(`{"retries":3}`), &fields)
	return fields
}

func Expiry(claims map[string]any) (time.Time, bool) {
	return time.Unix(int64(claims["exp"].(float64)), 0), int(claims["status"].(float64)) == 200
}

// A decode into a caller's target.

func Bind(r io.Reader, target any) error { return json.NewDecoder(r).Decode(target) } // want "jsonnumber/handed-out strict"

type overrides struct{ values map[string]any }

func (o overrides) set(key string, text []byte) error {
	var value any
	err := json.Unmarshal(text, &value) // want "jsonnumber/handed-out strict"
	o.values[key] = value
	return err
}

func Override(values map[string]any, text []byte) error { return overrides{values}.set("key", text) }
