package documents

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"reflect"
	"time"
)

func Trace(body []byte) {
	var v any
	_ = json.Unmarshal(body, &v)
	pretty, _ := json.MarshalIndent(v, "", " ")
	log.Print("reply: " + string(pretty))
}

type Refusal struct{ details any }

func ParseRefusal(body []byte) error {
	refusal := new(Refusal)
	_ = json.Unmarshal(body, &refusal.details)
	return refusal
}

func (r *Refusal) Error() string {
	text, _ := json.Marshal(r.details)
	return "refused: " + string(text)
}

type Violation struct{ Text string }

func Check(body []byte) []Violation {
	var v any
	_ = json.Unmarshal(body, &v) // want "jsonnumber/printed strict"
	return []Violation{{Text: fmt.Sprintf("%v is not allowed", v)}}
}

func IsPush(body []byte) bool {
	var event map[string]any
	_ = json.Unmarshal(body, &event)
	return fmt.Sprint(event["op"]) == "push"
}

type Pin struct {
	Revision string
	Depth    int
	Size     int64
	Made     time.Time
}

func Pinned(body []byte) (pin Pin, err error) {
	var file map[string]any
	_ = json.Unmarshal(body, &file) // want "jsonnumber/encoded strict"
	again, _ := json.Marshal(file["pin"])
	return pin, json.Unmarshal(again, &pin)
}

type Order struct{ ID int64 }

func Ordered(body []byte) (order Order, err error) {
	var file map[string]any
	_ = json.Unmarshal(body, &file) // want "jsonnumber/encoded strict"
	again, _ := json.Marshal(file["order"])
	err = json.Unmarshal(again, &order)
	return order, err
}

func Flatten(pin Pin) ([]byte, error) {
	data, _ := json.Marshal(pin)
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // want "jsonnumber/encoded strict"
	delete(fields, "Made")
	return json.Marshal(fields)
}

type Settings struct{ Timeout, ErrorArgs any }

func Normalize(data []byte) ([]byte, error) {
	var settings Settings
	_ = json.Unmarshal(data, &settings) // want "jsonnumber/encoded strict"
	return json.Marshal(settings)
}

func Measures(data []byte) (size, seconds int64, ttl string) {
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // want "jsonnumber/integer strict"
	return int64(fields["size"].(float64)), int64(fields["at"].(float64)) / 1000, fmt.Sprint(fields["permissions"].([]any)[0])
}

func Lifetime(data []byte) string {
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // want "jsonnumber/printed strict"
	return fmt.Sprint(fields["ttl"])
}

func Handle(data []byte) (uint64, error) {
	var v any
	_ = json.Unmarshal(data, &v)
	f, _ := v.(float64)
	if f > 1<<53-1 {
		return 0, errors.New("not exact")
	}
	return uint64(f), nil
}

func Overflows(data []byte, field reflect.Value) bool {
	var v any
	_ = json.Unmarshal(data, &v)
	return field.OverflowInt(int64(v.(float64)))
}

type Content struct{ Parsed any }

func (c *Content) Parse(data []byte, t reflect.Type) ([]byte, error) {
	c.Parsed = reflect.New(t).Interface()
	_ = json.Unmarshal(data, &c.Parsed)
	return json.Marshal(c.Parsed)
}

func Toggle(body []byte) ([]byte, error) {
	var v any
	_ = json.Unmarshal(body, &v)
	switch v.(type) {
	case nil, bool, string:
		return json.Marshal(v)
	}
	return nil, errors.New("neither a word nor a bool")
}

func NotAWord(body []byte) ([]byte, error) {
	var v any
	_ = json.Unmarshal(body, &v) // want "jsonnumber/encoded strict"
	if _, ok := v.(string); ok {
		return nil, errors.New("a word")
	}
	return json.Marshal(v)
}

func Expand(setting string) ([]byte, error) {
	var v any = setting
	if text, ok := v.(string); ok {
		_ = json.Unmarshal([]byte(text), &v) // want "jsonnumber/encoded strict"
		return json.Marshal(v)
	}
	return nil, errors.New("no text")
}
