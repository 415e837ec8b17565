package c

import (
	"encoding/json"
	"io"
)

// Job is what a worker of the library's user receives.
type Job struct {
	Queue string
	Args  []any
}

type Client struct{ Pending [][]byte }

func (c *Client) Next() (*Job, error) {
	if len(c.Pending) == 0 {
		return nil, io.EOF
	}
	raw := c.Pending[0]
	c.Pending = c.Pending[1:]
	job := new(Job)
	if err := json.Unmarshal(raw, job); err != nil { // want "jsonnumber/handed-out strict"
		return nil, err
	}
	return job, nil
}
