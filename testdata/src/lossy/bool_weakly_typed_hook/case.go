package c

import (
	"time"

	"github.com/mitchellh/mapstructure"
)

// Task is one step of a job.
type Task struct {
	Env     map[string]string `job:"env"`
	Timeout time.Duration     `job:"timeout"`
}

// ParseTask decodes a task block. Weak mode is off; only the hooks convert.
func ParseTask(block map[string]any) (*Task, error) {
	task := new(Task)
	dec, err := mapstructure.NewDecoder(&mapstructure.DecoderConfig{
		TagName: "job",
		Result:  task,
		DecodeHook: mapstructure.ComposeDecodeHookFunc(
			mapstructure.StringToTimeDurationHookFunc(),
			mapstructure.WeaklyTypedHook,
		),
	})
	if err != nil {
		return nil, err
	}
	return task, dec.Decode(block) // want "boolstring/weak-bool default"
}
