package documents

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// The types in this file mirror a schema, and leave only a corner of it untyped. A number there is rounded all the same.

type Index struct {
	Name  string
	Parts []struct{ Tuning map[string]any }
}

func Rename(data []byte) ([]byte, error) {
	var index Index
	_ = json.Unmarshal(data, &index) // want "jsonnumber/encoded strict"
	index.Name = "new"
	return json.Marshal(index)
}

type Page struct{ Columns []struct{ Value any } }

func Turn(data []byte) ([]byte, error) {
	var page Page
	_ = json.Unmarshal(data, &page) // want "jsonnumber/encoded strict"
	return json.Marshal(page)
}

type Runtime struct{ options map[string]any }

func (r *Runtime) UnmarshalJSON(data []byte) error {
	var wire struct{ Options map[string]any }
	err := json.Unmarshal(data, &wire) // want "jsonnumber/encoded strict"
	r.options = wire.Options
	return err
}

func (r Runtime) MarshalJSON() ([]byte, error) { return json.Marshal(r.options) }

type Issue struct{ ID int64 }

func (i *Issue) UnmarshalJSON(data []byte) error {
	type plain Issue
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // want "jsonnumber/encoded strict"
	delete(fields, "labels")
	data, _ = json.Marshal(fields)
	return json.Unmarshal(data, (*plain)(i))
}

func Show(w io.Writer, client *http.Client) error {
	var v any
	reply, _ := client.Get("/status")
	body, _ := io.ReadAll(reply.Body)
	_ = json.Unmarshal(body, &v) // want "jsonnumber/encoded strict"
	return json.NewEncoder(w).Encode(v)
}

func Relay(w io.Writer, reply *http.Response) error {
	var v any
	body, _ := io.ReadAll(reply.Body)
	_ = json.Unmarshal(body, &v) // want "jsonnumber/encoded strict"
	return json.NewEncoder(w).Encode(v)
}

func Echo(w io.Writer, request *http.Request) error {
	var v any
	body, _ := io.ReadAll(request.Body)
	_ = json.Unmarshal(body, &v) // want "jsonnumber/encoded strict"
	return json.NewEncoder(w).Encode(v)
}

func Sorted(index Index) ([]byte, error) {
	data, _ := json.Marshal(index)
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // want "jsonnumber/encoded strict"
	return json.Marshal(fields)
}

func Word(data []byte) string {
	var v any
	_ = json.Unmarshal(data, &v)
	if _, ok := v.(string); !ok {
		return ""
	}
	return fmt.Sprint(v)
}

type Job struct {
	Name, Queue, Owner, Region, Image, Shell, Folder, State string
	Started, Ended                                          int64
	Limits                                                  struct{ Used, Allowed int64 }
	Steps                                                   []struct{ Params map[string]any }
}

func Requeue(data []byte) ([]byte, error) {
	var job Job
	_ = json.Unmarshal(data, &job) // want "jsonnumber/encoded strict"
	return json.Marshal(job)
}

func Spread(job Job) ([]byte, error) {
	data, _ := json.Marshal(job)
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // want "jsonnumber/encoded strict"
	return json.Marshal(fields)
}

type Delivery struct {
	Job
	Payload any
}

func Redeliver(data []byte) ([]byte, error) {
	var delivery Delivery
	_ = json.Unmarshal(data, &delivery) // want "jsonnumber/encoded strict"
	return json.Marshal(delivery)
}
