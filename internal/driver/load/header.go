package load

import (
	"go/scanner"
	"go/token"
	"io"
	"os"
)

// header returns Go source up to its first declaration that is no import, which is all that go list
// looks at. If there is no such declaration, it returns the whole source and false.
func header(src []byte) (text []byte, found bool) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(src))
	s.Init(file, src, nil, 0)
	for {
		switch pos, kind, word := s.Scan(); kind {
		case token.EOF:
			return src, false
		case token.FUNC, token.TYPE, token.VAR, token.CONST:
			// At the very end, the keyword may be the start of a longer word that was cut off.
			if end := file.Offset(pos) + len(word); end < len(src) {
				return src[:end], true
			}
		}
	}
}

// readHeader returns the header of a Go file. It reads no more than fits in buffer, if that is enough.
func readHeader(name string, buffer []byte) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	n, _ := file.Read(buffer)
	if text, found := header(buffer[:n]); found {
		return text, nil
	}
	rest, err := io.ReadAll(file)
	text, _ := header(append(buffer[:n:n], rest...))
	return text, err
}
