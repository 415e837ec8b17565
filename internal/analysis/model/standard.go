package model

var standard = []Library{
	{Paths: []string{"strconv"}, Rows: map[string]Row{
		"Atoi":               {Role: Wide | Parses},
		"ParseInt ParseUint": {Role: Wide | Parses, Base: 1, Bits: 2},
		"ParseFloat":         {Role: Wide | Parses},
		"ParseBool":          {Role: ParsesBool},
		"FormatFloat":        {Role: Prints | OwnText, Bits: 2},
		"AppendFloat":        {Role: Prints | OwnText, Arg: 1, Bits: 3},

		"Itoa FormatInt FormatUint": {Role: OwnText | Inspects},
	}},
	{Paths: []string{"encoding/binary"}, Rows: map[string]Row{"Varint Uvarint ReadVarint ReadUvarint": {Role: Wide, Op: Bytes}}},
	{Paths: []string{"math"}, Rows: map[string]Row{
		"Abs":   {Role: Keeps, Op: Abs},
		"Max":   {Role: Keeps, Op: Max},
		"Min":   {Role: Keeps, Op: Min},
		"Pow":   {Role: Approximates, Op: Pow},
		"Pow10": {Role: Approximates, Op: Pow10},
		"*":     {Role: Approximates},

		"Copysign":           {Role: Approximates, Op: CopySign},
		"Mod Modf Remainder": {Role: Approximates, Op: Fraction},

		"Floor":       {Role: Keeps, Op: Same, Rounding: Down},
		"Ceil":        {Role: Keeps, Op: Same, Rounding: Up},
		"Trunc":       {Role: Keeps, Op: Same, Rounding: ToZero},
		"Round":       {Role: Keeps, Op: Same, Rounding: Nearest},
		"RoundToEven": {Role: Keeps, Op: Same, Rounding: NearestEven},

		"IsNaN IsInf Signbit":     {Role: Inspects},
		"Float64bits Float32bits": {Role: Encodes},
	}},
	{Paths: []string{"math/bits"}, Rows: map[string]Row{"Len Len32 Len64": {Role: Inspects, Op: BitLen}}},
	{Paths: []string{"fmt"}, Rows: map[string]Row{
		"Print Printf Println Sprint Sprintf Sprintln":    {Role: Prints},
		"Fprint Fprintf Fprintln Append Appendf Appendln": {Role: Prints},
		"Sscan Sscanf Sscanln Fscan Fscanf Fscanln":       {Role: ParsesInto, Arg: -1},
		"Scan Scanf Scanln":                               {Role: ParsesInto | GivenText, Arg: -1},

		"Errorf": {Role: Logs},
	}},
	{Paths: []string{"log"}, Rows: map[string]Row{
		"Fatal Fatalf Fatalln Panic Panicf Panicln": {Role: Logs | Exits},

		"*": {Role: Logs},
	}},
	{Paths: []string{"errors", "log/slog", "testing"}, Rows: map[string]Row{"*": {Role: Logs}}},
	{Paths: []string{"os"}, Rows: map[string]Row{
		"Exit":                               {Role: Exits},
		"File.Readdirnames":                  {Role: OwnText},
		"Getenv LookupEnv Environ ExpandEnv": {Role: GivenText},
		"Open OpenFile ReadFile":             {Role: OpensFile},
	}},
	{Paths: []string{"io/ioutil"}, Rows: map[string]Row{"ReadFile": {Role: OpensFile}}},
	{Paths: []string{"embed"}, Rows: map[string]Row{"FS.Open FS.ReadFile": {Role: OwnText}}},
	{Paths: []string{"os/exec"}, Rows: map[string]Row{"Cmd.Output Cmd.CombinedOutput": {Role: OwnText}}},
	{Paths: []string{"flag"}, Rows: map[string]Row{
		"Arg Args String StringVar FlagSet.Arg FlagSet.Args FlagSet.String FlagSet.StringVar": {Role: GivenText},

		"Int Int64 Uint Uint64 FlagSet.Int FlagSet.Int64 FlagSet.Uint FlagSet.Uint64": {Role: Wide | GivenText},

		"IntVar Int64Var UintVar Uint64Var":                                 {Role: FillsFlag | GivenText},
		"FlagSet.IntVar FlagSet.Int64Var FlagSet.UintVar FlagSet.Uint64Var": {Role: FillsFlag | GivenText, Arg: 1},
	}},
	{Paths: []string{"net/url"}, Rows: map[string]Row{"Values.Get URL.Query": {Role: GivenText}}},
	{Paths: []string{"net/http"}, Rows: map[string]Row{"Request.FormValue Request.PostFormValue Request.PathValue": {Role: GivenText}}},
	{Paths: []string{"runtime"}, Rows: map[string]Row{"Goexit": {Role: Exits}, "NumCPU": {Op: Small}, "Stack Version": {Role: OwnText}}},
	{Paths: []string{"io/fs"}, Rows: map[string]Row{"DirEntry.Name FileInfo.Name": {Role: OwnText}}},
	{Paths: []string{"path/filepath"}, Rows: map[string]Row{"Base Glob Ext": {Role: OwnText}, "Join": {Op: JoinPath}}},
	{Paths: []string{"net"}, Rows: map[string]Row{"Addr.String": {Role: OwnText}, "SplitHostPort": {Role: Keeps}}},
	{Paths: []string{"regexp"}, Rows: map[string]Row{
		"Regexp.FindStringSubmatch Regexp.FindAllStringSubmatch Regexp.FindSubmatch": {Role: Keeps},

		"Regexp.Match Regexp.MatchString": {Op: Matches},
	}},
	{Paths: []string{"strings", "bytes"}, Rows: map[string]Row{
		"Trim TrimSpace TrimPrefix TrimSuffix TrimLeft TrimRight ToLower ToUpper": {Role: Keeps},
		"Split SplitN Fields Cut CutPrefix CutSuffix Join Replace ReplaceAll":     {Role: Keeps},

		"EqualFold":                          {Role: Inspects, Op: Equal},
		"Contains HasPrefix HasSuffix Index": {Role: Inspects},
	}},
	{Paths: []string{"slices"}, Rows: map[string]Row{
		"Clone Clip Concat Collect Compact Delete DeleteFunc Insert All Values Sorted": {Role: Keeps},

		"Reverse":        {Role: Inspects},
		"Contains Index": {Op: Matches},
	}},
	{Paths: []string{"maps"}, Rows: map[string]Row{
		"Clone All Values Collect": {Role: Keeps},
		"Copy Insert":              {Role: Fills},
		"Keys":                     {Role: Inspects},
	}},
	{Paths: []string{"cmp"}, Rows: map[string]Row{
		"Compare": {Op: Cmp},
		"Less":    {Op: Less},
		"Or":      {Role: Keeps},
	}},
	{Paths: []string{"sync"}, Rows: map[string]Row{"Pool.Put": {Role: Inspects}}},
	{Paths: []string{"time"}, Rows: map[string]Row{
		"Time.UnixNano":  {Role: Wide, Op: Clock},
		"Unix UnixMilli": {Op: Timestamp},

		"Time.Unix Time.UnixMilli Time.UnixMicro Time.Year Time.Month Time.Day Time.YearDay": {Op: Small},
		"Time.Hour Time.Minute Time.Second Time.Nanosecond Duration.Milliseconds":            {Op: Small},
	}},
	{Paths: []string{"crypto/rand"}, Rows: map[string]Row{"Int": {Op: Below, Arg: 1}}},
	{Paths: []string{"math/rand"}, Rows: map[string]Row{
		"Intn Int63n":           {Op: Below},
		"Rand.Intn Rand.Int63n": {Op: Below, Arg: 1},
	}},
	{Paths: []string{"reflect"}, Rows: map[string]Row{
		"TypeOf":         {Role: Inspects | Reflects},
		"ValueOf":        {Role: Reflects},
		"DeepEqual":      {Role: Reflects | Equates},
		"StructTag.*":    {Role: OwnText},
		"Value.SetFloat": {Role: Approximates},

		"Value.Convert": {Op: ConvertValue},
		"Value.Len":     {Role: Inspects, Op: Length},

		"Value.SetInt":  {Role: Wraps, Lost: ".OverflowInt($0)"},
		"Value.SetUint": {Role: Wraps, Lost: ".OverflowUint($0)"},

		"Value.OverflowInt Value.OverflowUint Type.OverflowInt Type.OverflowUint Type.Bits Type.Size": {Role: Inspects, Op: Fits},
	}},
	{Paths: []string{"text/template", "html/template"}, Rows: map[string]Row{
		"Template.Execute Template.ExecuteTemplate": {Role: Prints | Reflects},
	}},
	{Paths: []string{"database/sql"}, Rows: map[string]Row{
		"DB.Exec DB.ExecContext DB.Query DB.QueryContext DB.QueryRow DB.QueryRowContext": {Role: Encodes | Reflects | TakesValuer},
		"Tx.Exec Tx.ExecContext Tx.Query Tx.QueryContext Tx.QueryRow Tx.QueryRowContext": {Role: Encodes | Reflects | TakesValuer},
		"Stmt.Exec Stmt.ExecContext Stmt.Query Stmt.QueryContext Stmt.QueryRow":          {Role: Encodes | Reflects | TakesValuer},

		"Row.Scan Rows.Scan": {Role: Scans, Arg: -1},
	}},
	{Paths: []string{"expvar"}, Rows: map[string]Row{"*": {Role: Approximates}}},
}
