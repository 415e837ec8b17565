package c

import (
	"encoding/json"
	"errors"
	"io/fs"
	"time"
)

// Follower resumes a log stream where the last run stopped.
type Follower struct {
	state map[string]any
}

// Open reads the checkpoint; a missing one means a first run.
func Open(dir fs.FS) (*Follower, error) {
	f := &Follower{state: map[string]any{}}
	file, err := dir.Open("checkpoint.json")
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	if err := json.NewDecoder(file).Decode(&f.state); err != nil { // want "jsonnumber/integer strict"
		return nil, err
	}
	return f, nil
}

// Since is the time of the last entry delivered from a stream.
func (f *Follower) Since(stream string) time.Time {
	nanos, ok := f.state[stream].(float64)
	if !ok {
		return time.Unix(0, 0)
	}
	return time.Unix(0, int64(nanos))
}
