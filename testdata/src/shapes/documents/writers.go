package documents

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// The functions in this file differ in who wrote their document.

func Remember(user string) ([]byte, error) {
	home, _ := os.UserHomeDir()
	data, _ := os.ReadFile(filepath.Join(home, ".tool", "recent.json"))
	var recent map[string]any
	_ = json.Unmarshal(data, &recent) // want "jsonnumber/encoded strict"
	recent["user"] = user
	return json.Marshal(recent)
}

func Stamp(folder, user string) ([]byte, error) {
	data, _ := os.ReadFile(filepath.Join(folder, "ledger.json"))
	var ledger map[string]any
	_ = json.Unmarshal(data, &ledger) // want "jsonnumber/encoded strict"
	ledger["user"] = user
	return json.Marshal(ledger)
}

func Indent() ([]byte, error) {
	data, _ := os.ReadFile(os.Args[1])
	var doc any
	_ = json.Unmarshal(data, &doc) // want "jsonnumber/encoded strict"
	return json.MarshalIndent(doc, "", "  ")
}

// A printed number goes wrong from seven digits, which settings do reach.
func Lease() string {
	data, _ := os.ReadFile("/etc/tool/limits.json")
	var limits map[string]any
	_ = json.Unmarshal(data, &limits) // want "jsonnumber/printed strict"
	return fmt.Sprint(limits["ttl"])
}

var assets embed.FS

func Asset(key string) string {
	data, _ := assets.ReadFile("assets.json")
	var files map[string]any
	_ = json.Unmarshal(data, &files)
	return fmt.Sprint(files[key])
}

func Dump(data []byte) {
	var fields map[string]any
	_ = json.Unmarshal(data, &fields)
	fmt.Println(fields)
}

type Shelf interface {
	Read(name string, version int) []byte
}

func Touch(shelf Shelf, name string) ([]byte, error) {
	var settings map[string]any
	_ = json.Unmarshal(shelf.Read(name, 1), &settings) // want "jsonnumber/encoded strict"
	return json.Marshal(settings)
}

func Copy(shelf Shelf, name string) ([]byte, error) {
	var record map[string]any
	_ = json.Unmarshal(shelf.Read(name, 1), &record) // want "jsonnumber/encoded strict"
	return json.Marshal(record)
}

func MergeSettings(r io.Reader) ([]byte, error) {
	var settings map[string]any
	_ = json.NewDecoder(r).Decode(&settings) // want "jsonnumber/encoded strict"
	return json.Marshal(settings)
}

func Describe(shelf Shelf, name string) ([]byte, error) {
	var record map[string]any
	_ = json.Unmarshal(shelf.Read(name, 1), &record) // want "jsonnumber/encoded strict"
	record["title"], record["author"], record["cover"] = record["name"], record["owner"], nil
	return json.Marshal(record)
}

func Forward(messages <-chan []byte, done <-chan struct{}, w io.Writer) error {
	select {
	case <-done:
		return nil
	case message := <-messages:
		var event any
		_ = json.Unmarshal(message, &event) // want "jsonnumber/encoded strict"
		return emit(w, event)
	}
}

func Replay(w io.Writer) error {
	var event any
	_ = json.Unmarshal(Journal(), &event) // want "jsonnumber/encoded strict"
	return emit(w, event)
}

var Journal func() []byte

func emit(w io.Writer, event any) error { return json.NewEncoder(w).Encode(event) }

type Archive struct{ folder string }

func (a Archive) Reindent(id string) ([]byte, error) {
	data, _ := os.ReadFile(filepath.Join(a.folder, id+".json"))
	var doc any
	_ = json.Unmarshal(data, &doc) // want "jsonnumber/encoded strict"
	return json.MarshalIndent(doc, "", " ")
}

func Chunk(w io.Writer, r io.Reader) error {
	buffer := make([]byte, 4096)
	n, _ := r.Read(buffer)
	var doc any
	_ = json.Unmarshal(buffer[:n], &doc) // want "jsonnumber/encoded strict"
	return emit(w, doc)
}

func Drain(w io.Writer, r io.Reader) error {
	buffer := bytes.NewBuffer(nil)
	_, _ = io.Copy(buffer, r)
	var doc any
	_ = json.Unmarshal(buffer.Bytes(), &doc) // want "jsonnumber/encoded strict"
	return emit(w, doc)
}

var (
	current       map[string]any
	UnmarshalJSON = func(data []byte) error { return json.Unmarshal(data, &current) } // want "jsonnumber/encoded strict"
)

func MarshalJSON() ([]byte, error) { return json.Marshal(current) }
