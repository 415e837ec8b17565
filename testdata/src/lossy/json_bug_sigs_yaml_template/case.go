// Render("size: 1000000", "{{.size}}") writes 1e+06; right is 1000000.
package sigsyamltemplate

import (
	"io"
	"sigs.k8s.io/yaml"
	"text/template"
)

func Render(w io.Writer, doc []byte, layout string) error {
	var data map[string]any
	if err := yaml.Unmarshal(doc, &data); err != nil { // want "jsonnumber/printed strict"
		return err
	}
	t, err := template.New("").Parse(layout)
	if err != nil {
		return err
	}
	return t.Execute(w, data)
}
