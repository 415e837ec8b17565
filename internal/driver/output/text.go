// Package output prints reports: for people, for editors, as JSON, as SARIF and as GitHub annotations.
package output

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// A Printer formats the findings of one run.
type Printer struct {
	// Base is the directory that paths are relative to.
	Base string

	// Overlay has the content that was analyzed, where the disk has not.
	Overlay finding.Overlay

	Color bool

	texts map[string][]byte
}

// Relative returns the path of a file from Base.
func (p *Printer) Relative(name string) string {
	if relative, err := filepath.Rel(p.Base, name); err == nil {
		return relative
	}
	return name
}

// text returns nothing for a file that has gone since, which leaves its lines out.
func (p *Printer) text(name string) []byte {
	if p.texts == nil {
		p.texts = map[string][]byte{}
	}
	if _, ok := p.texts[name]; !ok {
		p.texts[name], _ = p.Overlay.Read(name)
	}
	return p.texts[name]
}

// line returns the line round an offset, in two parts.
func (p *Printer) line(name string, offset int) (before, after string) {
	text := p.text(name)
	offset = min(offset, len(text))
	rest, _, _ := bytes.Cut(text[offset:], []byte("\n"))
	return strings.TrimPrefix(string(text[bytes.LastIndexByte(text[:offset], '\n')+1:offset]), "\ufeff"), strings.TrimSuffix(string(rest), "\r")
}

// Visible escapes the characters that would break a line or steer a terminal.
func Visible(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) && r != '\t' {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Place spells the start of a span as file:line:column.
func (p *Printer) Place(span finding.Span) string {
	return fmt.Sprintf("%s:%d:%d", Visible(p.Relative(span.File)), span.Start.Line, span.Start.Column)
}

// Plain is one line for each finding.
func (p *Printer) Plain(findings []finding.Finding) string {
	var b strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&b, "%s: %s\n", p.Place(f.Span), Visible(f.Message))
	}
	return b.String()
}

// Terminal shows each finding with its source line, the path from source to use, and its fixes.
func (p *Printer) Terminal(findings []finding.Finding) string {
	const bold, dim, red, green = "1", "2", "1;31", "32"
	paint := func(code, text string) string {
		if !p.Color {
			return text
		}
		return "\x1b[" + code + "m" + text + "\x1b[0m"
	}
	var b strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&b, "%s %s\n", paint(bold, p.Place(f.Span)+":"), Visible(f.Message))
		before, after := p.line(f.File, f.Start.Offset)
		end := min(len(after), f.End.Offset-f.Start.Offset)
		before, marked := Visible(strings.TrimLeft(before, " \t")), Visible(after[:end])
		gutter := fmt.Sprintf("%5d | ", f.Start.Line)
		fmt.Fprintf(&b, "%s%s%s%s\n", paint(dim, gutter), before, paint(red, marked), Visible(after[end:]))
		blanks := strings.Map(func(r rune) rune {
			if r == '\t' {
				return r
			}
			return ' '
		}, before)
		margin := strings.Repeat(" ", len(gutter)-len("| "))
		fmt.Fprintf(&b, "%s%s%s\n", paint(dim, margin+"| "), blanks, paint(red, strings.Repeat("^", max(1, len([]rune(marked))))))
		for i, step := range f.Related {
			fmt.Fprintf(&b, "%s%s\n", margin, paint(dim, p.pathStep(i, step)))
		}
		for _, repair := range f.Fixes {
			fmt.Fprintf(&b, "%s%s %s\n", margin, paint(green, "fix:"), Visible(repair.Title))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func (p *Printer) pathStep(index int, step finding.Related) string {
	return fmt.Sprintf("%d. %s: %s", index+1, p.Place(step.Span), Visible(step.Message))
}

// Problem spells a problem on one line.
func (p *Printer) Problem(problem finding.Problem) string {
	if problem.File != "" {
		problem.File = p.Relative(problem.File)
	}
	return Visible(strings.ReplaceAll(problem.Error(), "\n\t", "; "))
}

// Refusals is one line for each fix that was left out.
func (p *Printer) Refusals(refusals []finding.Refusal) string {
	var b strings.Builder
	for _, refusal := range refusals {
		fmt.Fprintf(&b, "%s: fix left out: %s\n", p.Place(refusal.Span), Visible(refusal.Why))
	}
	return b.String()
}
