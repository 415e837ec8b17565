package integration

import (
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

// Go 1.27 makes json.RawMessage an alias, and adds encoding/json/v2.
const newerJSON = `package main

import (
	"encoding/json"
	jsonv2 "encoding/json/v2"
	"fmt"
	"os"
)

type envelope struct{ Body json.RawMessage }

func opened(e envelope) (fields map[string]any) {
	data, _ := json.Marshal(e)
	_ = json.Unmarshal(data, &fields)
	return fields
}

func main() {
	doc := []byte(os.Args[1])
	var list []any
	_ = jsonv2.Unmarshal(doc, &list)
	first, _ := json.Marshal(opened(envelope{doc}))
	second, _ := jsonv2.Marshal(list)
	fmt.Println(string(first), string(second))
}
`

func TestNewerJSON(t *testing.T) {
	env, binary := toolchain(t, newerGo), builtWith(t, newerGo)
	dir := tree(t, files{"go.mod": "module m\n\ngo 1.27\n", "a.go": newerJSON})
	expect(t, testenv.Run(t, dir, env, binary, "-level=strict", "./..."), 3, "a.go:14", "a.go:21")
	testenv.Must(t, dir, env, binary, "-level=strict", "-fix", "-unsafe-fixes", "./...")
	const doc = `[9007199254740993,"7"]`
	contains(t, testenv.Must(t, dir, env, "go", "run", ".", doc), `{"Body":`+doc+"} "+doc)
}
