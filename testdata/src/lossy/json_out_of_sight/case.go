package c

import (
	"encoding/json"
	"io"
	"strings"
)

// Verbatim keeps its number as text.
type Verbatim struct{ Number any }

// UnmarshalJSON implements json.Unmarshaler.
func (v *Verbatim) UnmarshalJSON(data []byte) error {
	v.Number = json.Number(strings.TrimSpace(string(data)))
	return nil
}

type trailer struct{ Note any }

// Item is an element that a map holds by value.
type Item struct{ Payload any }

// Event hands its untyped parts to other packages, which expect a float64 for a number.
type Event struct {
	trailer
	Payload any
	Items   map[string]Item
	Rows    [][2]any
	Next    *Event
	Raw     Verbatim
	Parent  *Event `json:"-"`
}

// Load decodes an event.
func Load(data []byte) (*Event, error) {
	event := new(Event)
	event.Parent = event
	err := json.Unmarshal(data, event) // want "jsonnumber/encoded strict"
	return event, err
}

// Read decodes a header and an event from one stream.
func Read(r io.Reader) (header map[string]any, event Event, err error) {
	decoder := json.NewDecoder(r)
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(&header); err == nil { // want "jsonnumber/handed-out strict"
		err = decoder.Decode(&event) // want "jsonnumber/encoded strict"
	}
	return header, event, err
}

// Payload takes the payload out of an event.
func Payload(data []byte) ([]byte, error) {
	event, err := Load(data)
	if err != nil {
		return nil, err
	}
	return json.Marshal(event.Payload)
}

// Forward takes the header off a stream.
func Forward(r io.Reader) ([]byte, error) {
	_, event, err := Read(r)
	if err != nil {
		return nil, err
	}
	return json.Marshal(event)
}
