package c

import (
	"encoding/json"
	"strings"
	"text/template"
)

var letter = template.Must(template.New("").Parse(`{{.id}} {{printf "%.2f" .rate}} {{gt .rate 1.0}} {{if .fees}}fees{{end}}`))

func Letter(doc string) (string, error) {
	var fields map[string]any
	if err := json.Unmarshal([]byte(doc), &fields); err != nil { // want `jsonnumber/printed strict`
		return "", err
	}
	var text strings.Builder
	err := letter.Execute(&text, fields)
	return text.String(), err
}
