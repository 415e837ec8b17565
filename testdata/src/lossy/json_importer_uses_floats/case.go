package c

import (
	"fmt"

	"fixtures/lossy/json_importer_uses_floats/events"
)

// Nothing here loses a digit by itself, but each assertion would stop matching once the decodes are fixed.

func score(event events.Event) float64 {
	f, _ := event.Data["score"].(float64)
	return f
}

func weight(labels events.Labels) float64 {
	f, _ := labels["weight"].(float64)
	return f
}

func Summary(doc string) (line string, err error) {
	err = events.Deliver(doc, func(event events.Event) { line = fmt.Sprintf("%v %.1f", event.Data["id"], score(event)) })
	if err == nil {
		err = events.EachLabels(`{"weight":2}`, func(labels events.Labels) { line += fmt.Sprintf(" %.1f", weight(labels)) })
	}
	return line, err
}
