package events

import "encoding/json"

type Event struct{ Data map[string]any }

type Labels map[string]any

func Deliver(doc string, handle func(Event)) error {
	var event Event
	err := json.Unmarshal([]byte(doc), &event) // want `jsonnumber/handed-out strict`
	handle(event)
	return err
}

func EachLabels(doc string, visit func(Labels)) error {
	var labels Labels
	err := json.Unmarshal([]byte(doc), &labels) // want `jsonnumber/handed-out strict`
	visit(labels)
	return err
}
