package load

import "bytes"

// Outline returns Go source without its comments and the bodies of its functions. With values,
// it also empties the literals that initialize variables. Positions are not kept.
//
// Most of a dependency is bodies, and skipping bytes is many times faster than parsing them.
func Outline(src []byte, values bool) []byte {
	out := make([]byte, 0, len(src)/4)
	var (
		keyword []byte // of the declaration
		word    []byte // the token before, if it is a word
		parens  int
		counted bool // the declaration may have an array whose length is that of its literal
	)
	for i := 0; i < len(src); {
		c, end := src[i], i+1
		switch {
		case isWordByte(c):
			for end < len(src) && isWordByte(src[end]) {
				end++
			}
			if word = src[i:end]; keyword == nil {
				keyword = word
			}
			out, i = append(out, word...), end
			continue
		case c == '/' && skipToken(src, i) > end:
			end = skipToken(src, i)
			if c = ' '; bytes.IndexByte(src[i:end], '\n') < 0 {
				out, i = append(out, c), end
				continue
			}
			c, out = '\n', append(out, '\n')
		case c == ' ' || c == '\t' || c == '\r':
			out, i = append(out, c), end
			continue
		case c == '{':
			end = skipBlock(src, i)
			switch isType := string(word) == "struct" || string(word) == "interface"; {
			case !isType && string(keyword) == "func" && parens == 0:
				out = append(out, "{for{}}"...)
			case !isType && string(keyword) == "var" && values && !counted:
				out = append(out, "{}"...)
			default:
				out = append(out, src[i:end]...)
			}
		default:
			end = max(end, skipToken(src, i))
			out = append(out, src[i:end]...)
		}
		switch c {
		case '(', '[':
			parens++
		case '.':
			counted = counted || bytes.HasPrefix(src[i:], []byte("..."))
		case ')', ']':
			parens--
		case '\n', ';':
			if parens == 0 && endsStatement(out) {
				keyword, counted = nil, false
			}
		}
		word, i = nil, end
	}
	return out
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c >= 0x80
}

// endsStatement reports whether the scanner would put a semicolon at the end of text.
func endsStatement(text []byte) bool {
	text = bytes.TrimRight(text, " \t\r\n")
	return len(text) == 0 || isWordByte(text[len(text)-1]) || bytes.IndexByte([]byte(")]}\"'`;"), text[len(text)-1]) >= 0
}

// skipToken returns the end of the comment or the literal that starts at i, or i.
func skipToken(src []byte, i int) int {
	through := func(from int, closing string) int {
		if n := bytes.Index(src[from:], []byte(closing)); n >= 0 {
			return from + n + len(closing)
		}
		return len(src)
	}
	switch c := src[i]; {
	case c == '`':
		return through(i+1, "`")
	case c == '"' || c == '\'':
		for i++; i < len(src) && src[i] != c; i++ {
			if src[i] == '\\' {
				i++
			}
		}
		return min(i+1, len(src))
	case c == '/' && i+1 < len(src) && src[i+1] == '/':
		return through(i+2, "\n")
	case c == '/' && i+1 < len(src) && src[i+1] == '*':
		return through(i+2, "*/")
	}
	return i
}

// skipBlock returns the end of the braces that open at i.
func skipBlock(src []byte, i int) int {
	for depth := 0; i < len(src); i++ {
		switch src[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i + 1
			}
		case '/', '"', '\'', '`':
			i = max(i, skipToken(src, i)-1)
		}
	}
	return len(src)
}
