package cli

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

func isTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// showProgress counts packages on a terminal once a run is slow, until the result is called.
func (s *session) showProgress() (stop func()) {
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	const eraseLine = "\r\x1b[K"
	var mutex sync.Mutex
	status, shown, stopped := "loading packages", false, false
	s.driver.Progress = func(done, total int) {
		mutex.Lock()
		defer mutex.Unlock()
		status = fmt.Sprintf("checked %d of %d packages", done, total)
	}
	var show func()
	show = func() {
		mutex.Lock()
		defer mutex.Unlock()
		if !stopped {
			shown = true
			fmt.Fprint(os.Stderr, eraseLine, status)
			time.AfterFunc(100*time.Millisecond, show)
		}
	}
	time.AfterFunc(time.Second, show)
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		if stopped = true; shown {
			fmt.Fprint(os.Stderr, eraseLine)
		}
	}
}
