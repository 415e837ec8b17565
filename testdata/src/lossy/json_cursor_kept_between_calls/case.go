package c

import "encoding/json"

// A Feed reads a list one page at a time.
type Feed struct {
	Ask    func(request []byte) (reply []byte)
	resume []any
}

// Page returns the titles on the next page.
func (f *Feed) Page() ([]string, error) {
	request, err := json.Marshal(f.resume)
	if err != nil {
		return nil, err
	}
	var page struct {
		Titles []string
		Resume []any
	}
	if err := json.Unmarshal(f.Ask(request), &page); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	f.resume = page.Resume
	return page.Titles, nil
}
