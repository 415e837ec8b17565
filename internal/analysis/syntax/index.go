// Package syntax indexes a package's syntax: which declarations mention an
// object, and which node stands at a position.
package syntax

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"sort"
	"strings"
)

// A Decl is a function declaration, or a package-level variable with a value.
type Decl struct {
	Node ast.Node // *ast.FuncDecl or *ast.ValueSpec
	File *ast.File
	Func *types.Func // nil for a variable

	parents map[ast.Node]ast.Node
	at      map[token.Pos]ast.Node
	uses    map[types.Object][]*ast.Ident
}

// An Index finds declarations. Its answers are in the order of the files.
type Index struct {
	Info    *types.Info
	Decls   []*Decl
	Funcs   []*types.Func // every function and method that is mentioned
	Members []*types.Var  // likewise every field and package-level variable

	// Conversions lists the conversions between numeric types whose operand is no constant.
	Conversions []Conversion

	byPos     []*Decl
	declares  map[types.Object]*Decl
	mentions  map[types.Object][]*Decl
	spellings map[string][]*Decl
	refs      map[types.Object]int
	calls     map[types.Object]int
}

// NewIndex indexes files.
func NewIndex(info *types.Info, files []*ast.File) *Index {
	x := &Index{
		Info:      info,
		declares:  map[types.Object]*Decl{},
		mentions:  map[types.Object][]*Decl{},
		spellings: map[string][]*Decl{},
		refs:      map[types.Object]int{},
		calls:     map[types.Object]int{},
	}
	for _, file := range files {
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				if fn, ok := info.Defs[decl.Name].(*types.Func); ok && decl.Body != nil {
					x.declares[fn] = x.add(&Decl{Node: decl, File: file, Func: fn})
				}
			case *ast.GenDecl:
				x.addVariables(file, decl)
			}
		}
	}
	x.byPos = slices.Clone(x.Decls)
	slices.SortFunc(x.byPos, func(a, b *Decl) int { return int(a.Node.Pos() - b.Node.Pos()) })
	return x
}

func (x *Index) addVariables(file *ast.File, decl *ast.GenDecl) {
	if decl.Tok != token.VAR {
		return
	}
	for _, spec := range decl.Specs {
		if spec := spec.(*ast.ValueSpec); len(spec.Values) > 0 {
			added := x.add(&Decl{Node: spec, File: file})
			for _, name := range spec.Names {
				x.mention(x.Info.Defs[name], added)
			}
		}
	}
}

func (x *Index) add(decl *Decl) *Decl {
	x.Decls = append(x.Decls, decl)
	ast.Inspect(decl.Node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			x.mention(x.Info.Uses[n], decl)
		case *ast.BasicLit:
			if n.Kind == token.STRING {
				x.spell(n.Value[1:len(n.Value)-1], decl)
			}
		case *ast.CallExpr:
			switch callee := x.Info.Uses[Name(n.Fun)].(type) {
			case *types.Func:
				x.calls[callee.Origin()]++
			case *types.TypeName:
				x.addConversion(n, callee.Type(), decl)
			}
		case *ast.CompositeLit:
			return x.mentionUnkeyedFields(n, decl)
		}
		return true
	})
	return decl
}

// A Conversion is one of a number to another numeric type.
type Conversion struct {
	*ast.CallExpr
	From, To types.Type
	Decl     *Decl
}

func (x *Index) addConversion(call *ast.CallExpr, to types.Type, decl *Decl) {
	if len(call.Args) != 1 || !Is(to, types.IsNumeric) {
		return
	}
	if operand := x.Info.Types[call.Args[0]]; operand.Value == nil && operand.Type != nil {
		x.Conversions = append(x.Conversions, Conversion{call, operand.Type, to, decl})
	}
}

func (x *Index) mentionUnkeyedFields(lit *ast.CompositeLit, decl *Decl) bool {
	if len(lit.Elts) == 0 {
		return true
	}
	if _, keyed := lit.Elts[0].(*ast.KeyValueExpr); !keyed {
		if fields, ok := Underlying(Deref(x.Info.TypeOf(lit))).(*types.Struct); ok {
			for field := range fields.Fields() {
				x.mention(field, decl)
			}
		}
	}
	return true
}

func (x *Index) mention(obj types.Object, decl *Decl) {
	switch o := obj.(type) {
	case *types.Func:
		obj = o.Origin()
		if x.refs[obj]++; x.refs[obj] == 1 {
			x.Funcs = append(x.Funcs, o.Origin())
		}
	case *types.Var:
		if !o.IsField() && (o.Pkg() == nil || o.Parent() != o.Pkg().Scope()) {
			return
		}
		if obj = o.Origin(); x.mentions[obj] == nil {
			x.Members = append(x.Members, o.Origin())
		}
	case *types.Const:
		if o.Val().Kind() == constant.String {
			x.spell(constant.StringVal(o.Val()), decl)
		}
		return
	default:
		return
	}
	if list := x.mentions[obj]; len(list) == 0 || list[len(list)-1] != decl {
		x.mentions[obj] = append(list, decl)
	}
}

// longestWord is the length of the longest string constant that is indexed.
const longestWord = len("false")

func (x *Index) spell(text string, decl *Decl) {
	if len(text) <= longestWord {
		word := strings.ToLower(text)
		if list := x.spellings[word]; len(list) == 0 || list[len(list)-1] != decl {
			x.spellings[word] = append(list, decl)
		}
	}
}

// Spelling lists the declarations that hold a short lower-case word as a string constant, in any letter case.
func (x *Index) Spelling(word string) []*Decl { return x.spellings[word] }

// Declaring returns the declaration of fn, or nil if it has no body here.
func (x *Index) Declaring(fn *types.Func) *Decl { return x.declares[fn] }

// Mentioning lists the declarations that name a function, field or package-level variable.
func (x *Index) Mentioning(obj types.Object) []*Decl { return x.mentions[obj] }

// OnlyCalled reports whether fn is called here, and never used as a value.
func (x *Index) OnlyCalled(fn *types.Func) bool { return x.refs[fn] > 0 && x.refs[fn] == x.calls[fn] }

// Enclosing returns the declaration round pos, or nil.
func (x *Index) Enclosing(pos token.Pos) *Decl {
	i := sort.Search(len(x.byPos), func(i int) bool { return x.byPos[i].Node.End() > pos })
	if i < len(x.byPos) && x.byPos[i].Node.Pos() <= pos {
		return x.byPos[i]
	}
	return nil
}

// Parent returns the node round n, or nil at the top of a declaration.
func (x *Index) Parent(n ast.Node) ast.Node { return x.tree(n.Pos()).parents[n] }

// At returns the node that go/ssa identifies by pos, or the name that is declared there, or nil.
func (x *Index) At(pos token.Pos) ast.Node { return x.tree(pos).at[pos] }

func (x *Index) tree(pos token.Pos) *Decl {
	decl := x.Enclosing(pos)
	if decl == nil {
		return &Decl{}
	}
	if decl.parents != nil {
		return decl
	}
	decl.parents, decl.at = map[ast.Node]ast.Node{}, map[token.Pos]ast.Node{}
	ast.PreorderStack(decl.Node, nil, func(n ast.Node, stack []ast.Node) bool {
		if len(stack) > 0 {
			decl.parents[n] = stack[len(stack)-1]
		}
		switch n := n.(type) {
		case *ast.CallExpr:
			decl.at[n.Lparen] = n
		case *ast.BinaryExpr:
			decl.at[n.OpPos] = n
		case *ast.TypeAssertExpr:
			decl.at[n.Lparen] = n
		case *ast.IndexExpr:
			decl.at[n.Lbrack] = n
		case *ast.CompositeLit:
			decl.at[n.Lbrace] = n
		case *ast.SelectorExpr:
			decl.at[n.Sel.Pos()] = n
		case *ast.Ident:
			if x.Info.Defs[n] != nil {
				decl.at[n.Pos()] = n
			}
		case *ast.CaseClause:
			decl.at[n.Case] = n
		case *ast.KeyValueExpr:
			decl.at[n.Colon] = n
		}
		return true
	})
	return decl
}

// Name returns the name that d declares, or the first of them.
func (d *Decl) Name() string {
	if d.Func != nil {
		return d.Func.Name()
	}
	return d.Node.(*ast.ValueSpec).Names[0].Name
}

// Object returns the function that d declares, or nil for a variable.
func (d *Decl) Object() types.Object {
	if d.Func == nil {
		return nil
	}
	return d.Func
}
