package integration

import (
	"context"
	"encoding/json"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sourcegraph/jsonrpc2"
)

// These types are the parts of LSP that the tests use.
type (
	object   = map[string]any
	position struct {
		Line      int `json:"line"`
		Character int `json:"character"`
	}
	span struct {
		Start position `json:"start"`
		End   position `json:"end"`
	}
	diagnostic struct {
		Range                 span
		Source, Code, Message string
		CodeDescription       struct{ Href string }
		RelatedInformation    []struct {
			Location struct {
				URI   string
				Range span
			}
			Message string
		}

		raw json.RawMessage // to hand back
	}
	publication struct {
		URI         string
		Version     int
		Diagnostics []json.RawMessage
	}
	textEdit struct {
		Range   span
		NewText string
	}
	codeAction struct {
		Title string
		Edit  struct{ DocumentChanges []struct{ Edits []textEdit } }
	}
)

// An editor is a session with gopls. It never saves.
type editor struct {
	t         testing.TB
	dir       string
	conn      *jsonrpc2.Conn
	published chan publication
	texts     map[string]string
	versions  map[string]int
}

func startGopls(t testing.TB, binary, dir string, analyses map[string]bool) *editor {
	cmd := exec.Command(binary)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOPLSCACHE="+filepath.Join(dir, ".gopls"))
	in, err := cmd.StdinPipe()
	check(t, err)
	out, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	e := &editor{t: t, dir: dir, published: make(chan publication, 1000), texts: files{}, versions: map[string]int{}}
	stream := jsonrpc2.NewBufferedStream(struct {
		io.Reader
		io.WriteCloser
	}{out, in}, jsonrpc2.VSCodeObjectCodec{})
	e.conn = jsonrpc2.NewConn(context.Background(), stream, jsonrpc2.HandlerWithError(e.handle))
	t.Cleanup(func() { _, _, _ = e.conn.Close(), cmd.Process.Kill(), cmd.Wait() })

	settings := object{"diagnosticsDelay": "0s"}
	if analyses != nil {
		settings["analyses"] = analyses
	}
	check(t, e.conn.Call(t.Context(), "initialize", object{
		"rootUri": fileURL(dir), "initializationOptions": settings,
		"capabilities": object{"textDocument": object{"publishDiagnostics": object{"relatedInformation": true}}},
	}, nil))
	check(t, e.conn.Notify(t.Context(), "initialized", object{}))
	return e
}

func (e *editor) handle(_ context.Context, _ *jsonrpc2.Conn, request *jsonrpc2.Request) (any, error) {
	if request.Method != "textDocument/publishDiagnostics" {
		return nil, nil
	}
	var p publication
	err := json.Unmarshal(*request.Params, &p)
	e.published <- p
	return nil, err
}

func (e *editor) uri(name string) string { return fileURL(filepath.Join(e.dir, name)) }

// set opens a file if need be, and gives it a text.
func (e *editor) set(name, text string) {
	e.texts[name] = text
	e.versions[name]++
	document := object{"uri": e.uri(name), "version": e.versions[name]}
	if e.versions[name] == 1 {
		document["languageId"], document["text"] = "go", text
		check(e.t, e.conn.Notify(e.t.Context(), "textDocument/didOpen", object{"textDocument": document}))
		return
	}
	check(e.t, e.conn.Notify(e.t.Context(), "textDocument/didChange", object{"textDocument": document, "contentChanges": []object{{"text": text}}}))
}

// await returns the first diagnostics of a file's present text that satisfy done.
func (e *editor) await(name string, done func([]diagnostic) bool) []diagnostic {
	e.t.Helper()
	var list []diagnostic
	for hung := time.After(3 * time.Minute); ; {
		select {
		case p := <-e.published:
			if p.URI != e.uri(name) || p.Version != e.versions[name] {
				continue
			}
			list = make([]diagnostic, len(p.Diagnostics))
			for i, raw := range p.Diagnostics {
				list[i].raw = raw
				check(e.t, json.Unmarshal(raw, &list[i]))
			}
			if done(list) {
				return list
			}
		case <-e.conn.DisconnectNotify():
			e.t.Fatal("gopls has gone")
		case <-hung:
			e.t.Fatalf("gave up on %s, which has %+v", name, list)
		}
	}
}

// expectFinding waits for a finding on a line, counted from 0.
func (e *editor) expectFinding(name string, line int) diagnostic {
	e.t.Helper()
	if e.versions[name] == 0 {
		e.set(name, read(e.t, e.dir, name))
	}
	matches := func(d diagnostic) bool { return d.Source == "floatprec" && d.Range.Start.Line == line }
	list := e.await(name, func(list []diagnostic) bool { return slices.ContainsFunc(list, matches) })
	return list[slices.IndexFunc(list, matches)]
}

// expectLines opens a file if need be, and waits until its diagnostics are on exactly these lines, counted from 1.
func (e *editor) expectLines(name string, lines ...int) []diagnostic {
	e.t.Helper()
	if e.versions[name] == 0 {
		e.set(name, read(e.t, e.dir, name))
	}
	return e.await(name, func(list []diagnostic) bool {
		var found []int
		for _, d := range list {
			found = append(found, d.Range.Start.Line+1)
		}
		slices.Sort(found)
		return slices.Equal(found, lines)
	})
}

// changedOnDisk tells gopls what an editor's file watcher would.
func (e *editor) changedOnDisk(name string) {
	const changed = 2
	check(e.t, e.conn.Notify(e.t.Context(), "workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": e.uri(name), "type": changed}}}))
}

func (e *editor) expectClean(name string) {
	e.t.Helper()
	e.await(name, func(list []diagnostic) bool { return len(list) == 0 })
}

func (e *editor) quickFixes(name string, d diagnostic) []codeAction {
	var actions []codeAction
	check(e.t, e.conn.Call(e.t.Context(), "textDocument/codeAction", object{
		"textDocument": object{"uri": e.uri(name)}, "range": d.Range,
		"context": object{"diagnostics": []json.RawMessage{d.raw}, "only": []string{"quickfix"}},
	}, &actions))
	return actions
}

// apply makes the edits of an action, in a file that is all ASCII.
func (e *editor) apply(name string, action codeAction) {
	text := e.texts[name]
	lines := strings.SplitAfter(text, "\n")
	offset := func(at position) int { return len(strings.Join(lines[:at.Line], "")) + at.Character }
	var edits []textEdit
	for _, change := range action.Edit.DocumentChanges {
		edits = append(edits, change.Edits...)
	}
	slices.SortStableFunc(edits, func(a, b textEdit) int { return offset(a.Range.Start) - offset(b.Range.Start) })
	for _, edit := range slices.Backward(edits) {
		text = text[:offset(edit.Range.Start)] + edit.NewText + text[offset(edit.Range.End):]
	}
	e.set(name, text)
}
