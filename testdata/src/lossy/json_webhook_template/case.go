package c

import (
	"encoding/json"
	"strings"
	"text/template"
)

var notice = template.Must(template.New("notice").Parse("run {{.run}} by {{.user}}"))

// Notice renders a webhook's payload.
func Notice(payload []byte) (string, error) {
	var data any
	if err := json.Unmarshal(payload, &data); err != nil { // want "jsonnumber/printed strict"
		return "", err
	}
	var out strings.Builder
	err := notice.Execute(&out, data)
	return out.String(), err
}
