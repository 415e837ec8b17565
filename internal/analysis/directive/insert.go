package directive

import (
	"bytes"
	"go/scanner"
	"go/token"
	"slices"
)

// An Inserter places ignore directives in one file.
type Inserter struct {
	text []byte
	long [][2]int // the strings and comments that span lines
}

// NewInserter reads the source of a file.
func NewInserter(text []byte) *Inserter {
	in := &Inserter{text: text}
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, text, nil, scanner.ScanComments)
	for {
		pos, kind, _ := s.Scan()
		start, closing := file.Offset(pos), ""
		switch {
		case kind == token.EOF:
			return in
		case kind == token.STRING && text[start] == '`':
			closing = "`"
		case kind == token.COMMENT && text[start+1] == '*':
			closing = "*/"
		default:
			continue
		}
		body, _, _ := bytes.Cut(text[start+len(closing):], []byte(closing))
		if bytes.Contains(body, []byte("\n")) {
			in.long = append(in.long, [2]int{start, start + len(body) + 2*len(closing)})
		}
	}
}

// Above returns the line, and where to insert it, that makes a pass ignore a finding at offset.
func (in *Inserter) Above(offset int, pass, reason string) (at int, line string) {
	for {
		at = bytes.LastIndexByte(in.text[:offset], '\n') + 1
		i, _ := slices.BinarySearchFunc(in.long, at, func(span [2]int, at int) int { return span[0] - at })
		if i == 0 || in.long[i-1][1] <= at {
			break
		}
		offset = in.long[i-1][0]
	}
	current, _, _ := bytes.Cut(in.text[at:], []byte("\n"))
	newline := "\n"
	if bytes.HasSuffix(in.text[:at], []byte("\r\n")) {
		newline = "\r\n"
	}
	indent := current[:len(current)-len(bytes.TrimLeft(current, " \t"))]
	return at, string(indent) + Format([]string{pass}, reason) + newline
}
