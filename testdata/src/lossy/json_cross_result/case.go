package c

import (
	"encoding/json"
	"io"

	"fixtures/lossy/json_cross_result/inbox"
)

// Relay stamps an event and passes it on.
func Relay(body io.Reader, region string) ([]byte, error) {
	event, err := inbox.Read(body)
	if err != nil {
		return nil, err
	}
	event["region"] = region
	return json.Marshal(event)
}
