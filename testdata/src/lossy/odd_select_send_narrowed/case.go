package c

import "strconv"

// Submit queues a job number unless the queue is full.
func Submit(queue chan<- uint32, text string) (queued bool, _ error) {
	job, err := strconv.ParseUint(text, 0, 64)
	if err != nil {
		return false, err
	}
	select {
	case queue <- uint32(job): // want "intwidth/narrowed"
		return true, nil
	default:
		return false, nil
	}
}
