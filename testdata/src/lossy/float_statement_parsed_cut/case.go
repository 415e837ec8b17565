package c

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
)

type Entry struct {
	Payee string
	Pence int64
}

// ReadStatement reads lines such as "Grocer;£1,204.50".
func ReadStatement(r io.Reader) ([]Entry, error) {
	var entries []Entry
	for sc := bufio.NewScanner(r); sc.Scan(); {
		payee, amount, _ := strings.Cut(sc.Text(), ";")
		amount = strings.ReplaceAll(strings.TrimPrefix(amount, "£"), ",", "")
		pounds, err := strconv.ParseFloat(amount, 64)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", payee, err)
		}
		entries = append(entries, Entry{payee, int64(pounds * 100)}) // want `floatprec/scaled default`
	}
	return entries, nil
}
