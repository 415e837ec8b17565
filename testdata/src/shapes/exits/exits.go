// Package exits pins where a refusal goes, and when it needs review.
package exits

import (
	"errors"
	"io"
	"math/big"
	"strconv"
	"sync"
)

type Ledger struct {
	mu    sync.Mutex
	total uint64
	text  string
}

func (l *Ledger) Locked(amount *big.Int) error {
	l.mu.Lock()
	l.total = amount.Uint64() // want `intwidth/big strict: .*needs review\)$`
	l.mu.Unlock()
	return nil
}

func (l *Ledger) LockedWhileRead(raw []byte) error {
	l.mu.Lock()
	amount := new(big.Int).SetBytes(raw)
	l.total = amount.Uint64() // want `intwidth/big strict: .*needs review\)$`
	l.mu.Unlock()
	return nil
}

func (l *Ledger) Deferred(amount *big.Int) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.total = amount.Uint64() // want `intwidth/big strict: .*fits$`
	return nil
}

var ErrEmpty = errors.New("empty")

// Pending returns an error that callers test for, which a refusal must not replace.
func Pending(amount *big.Int, r io.Reader) (uint64, error) {
	_, err := r.Read(nil)
	return amount.Uint64(), err // want `intwidth/big strict: .*fits$`
}

// Stale changes its text after the parse, so a fix cannot read it again.
func (l *Ledger) Stale() (int64, error) {
	f, err := strconv.ParseFloat(l.text, 64)
	if err != nil {
		return 0, err
	}
	l.reset()
	return int64(f), nil // want `intwidth/parsed-float strict: .*text$`
}

func (l *Ledger) reset() { l.text = "" }

func (l *Ledger) SetText(text string) { l.text = text }
