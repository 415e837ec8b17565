package integers

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"math"
	"math/big"
	"net/http"
	"os"
	"os/exec"
	"os/user"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The functions in this file differ in who wrote their text.

func MaxThreads() (int32, error) {
	data, _ := os.ReadFile("/proc/sys/kernel/threads-max")
	n, err := strconv.Atoi(strings.TrimSpace(string(data)))
	return int32(n), err
}

func MaxClients(path string) (int32, error) {
	data, _ := os.ReadFile(path)
	n, err := strconv.Atoi(strings.TrimSpace(string(data)))
	return int32(n), err // want `intwidth/narrowed strict`
}

func Cores() (uint16, error) {
	out, _ := exec.Command("nproc").Output()
	n, err := strconv.Atoi(string(bytes.TrimSpace(out)))
	return uint16(n), err
}

func Width(field reflect.StructField) (uint8, error) {
	n, err := strconv.Atoi(field.Tag.Get("width"))
	return uint8(n), err
}

func Largest() uint64 {
	n, _ := new(big.Int).SetString(fmt.Sprintf("%d", uint64(math.MaxUint64)), 10)
	return n.Uint64()
}

func CheckDigit(code string) (uint8, error) {
	n, err := strconv.Atoi(string(code[0]))
	return uint8(n), err
}

func Unescape(out *bytes.Buffer, digits string) {
	n, _ := strconv.ParseUint(digits, 8, 32)
	out.WriteByte(byte(n)) // want `intwidth/narrowed strict`
}

type Network struct{ DefaultPort string }

func ConfiguredPort(network *Network) (uint16, error) {
	n, err := strconv.Atoi(network.DefaultPort)
	return uint16(n), err // want `intwidth/narrowed strict`
}

type Reply interface{ Header(name string) string }

func Sent(reply Reply) (uint64, error) {
	n, err := strconv.Atoi(reply.Header("sent"))
	return uint64(n), err // want `intwidth/narrowed strict`
}

func Offset(reply Reply) (int64, error) {
	n, err := strconv.ParseUint(reply.Header("offset"), 10, 64)
	return int64(n), err // want `intwidth/narrowed strict`
}

func Mode(octal string) (os.FileMode, error) {
	n, err := strconv.ParseInt(octal, 8, 32)
	return os.FileMode(n), err // want `intwidth/narrowed strict`
}

func Advance(address uint32, step string) uint32 {
	n, _ := strconv.ParseInt(step, 10, 33)
	return address + uint32(n) // want `intwidth/narrowed strict`
}

func Packed(text string) []byte {
	n, _ := strconv.ParseInt(text, 10, 64)
	return binary.BigEndian.AppendUint64(nil, uint64(n)) // want `intwidth/narrowed strict`
}

type Limits interface{ Validate(n int) error }

func Judged(text string, limits Limits) (int32, error) {
	n, _ := strconv.Atoi(text)
	if err := limits.Validate(n); err != nil {
		return 0, err
	}
	return int32(n), nil // want `intwidth/narrowed strict`
}

func Reviewed(a, b, c string) (x, y, z int32) {
	i, _ := strconv.Atoi(a)
	j, _ := strconv.Atoi(b)
	k, _ := strconv.Atoi(c)
	// #nosec
	x = int32(i) // want `intwidth/narrowed strict`
	y = int32(j) //nolint:errcheck,gosec // the sender has checked it // want `intwidth/narrowed strict`
	z = int32(k) // want `intwidth/narrowed strict`
	return x, y, z
}

type Flavor struct{ DiskGB, ID int64 }

func Measures(wait, disk, id string) (flavor Flavor, pause time.Duration) {
	a, _ := strconv.ParseFloat(wait, 64)
	b, _ := strconv.ParseFloat(disk, 64)
	c, _ := strconv.ParseFloat(id, 64)
	flavor.DiskGB = int64(b) // want `intwidth/parsed-float strict`
	flavor.ID = int64(c)     // want `intwidth/parsed-float strict`
	return flavor, time.Duration(a) * time.Second
}

type Frame struct{ CRC uint32 }

func (f *Frame) SetCRC(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil {
		return err
	}
	f.CRC = uint32(n) // want `intwidth/narrowed strict`
	return nil
}

type Variant struct{ whole int64 }

func ParseVariant(text string) (Variant, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	return Variant{n}, err
}

func (v Variant) Int16() int16 { return int16(v.whole) } // want `intwidth/narrowed strict`

func Decimals(text string) int16 {
	n, err := strconv.ParseUint(text, 10, 16)
	if err != nil || len(text) > 4 {
		return 0
	}
	return int16(n)
}

func Subscript(path string, end int) (uint, error) {
	n, err := strconv.ParseInt(path[1:end], 10, 64)
	return uint(n), err // want `intwidth/narrowed strict`
}

type Storage struct{ Used json.Number }

func (s Storage) Bytes() uint64 {
	if n, err := s.Used.Int64(); err == nil {
		return uint64(n) // want `intwidth/narrowed strict`
	}
	f, _ := s.Used.Float64()
	return uint64(f) // want `intwidth/parsed-float strict`
}

// One of many implementations parses, which says nothing of a call through the interface.
type (
	Value interface{ Integer() int }
	Text  string
	Yes   struct{}
	No    struct{}
	Null  struct{}
	Small int8
)

func (t Text) Integer() int {
	n, _ := strconv.Atoi(string(t))
	return n
}
func (Yes) Integer() int     { return 1 }
func (No) Integer() int      { return 0 }
func (Null) Integer() int    { return 0 }
func (s Small) Integer() int { return int(s) }

func Length(v Value) uint32 { return uint32(v.Integer()) }

func Glyph(text string) string {
	n, _ := strconv.Atoi(text)
	return string(rune(n)) // want `intwidth/narrowed strict`
}

func IsLucky(text string, roll int32) bool {
	n, _ := strconv.Atoi(text)
	return roll < int32(n)
}

func Before(a, b []byte) bool {
	return new(big.Int).SetBytes(a).Int64() < new(big.Int).SetBytes(b).Int64()
}

func Red(parts []string) uint8 {
	if !validColor(parts) {
		return 0
	}
	n, _ := strconv.Atoi(parts[0])
	return uint8(n) // want `intwidth/narrowed strict`
}

func validColor(parts []string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool {
		_, err := strconv.ParseUint(part, 10, 8)
		return err != nil
	})
}

func Permit(path, octal string) error {
	n, err := strconv.ParseInt(octal, 8, 64)
	if err != nil {
		return err
	}
	return os.Chmod(path, os.FileMode(n)) // want `intwidth/narrowed strict`
}

// #nosec G115 -- wraps as a Go conversion does
// Cast is reviewed as a whole.
func Cast(text string) (uint8, error) {
	n, err := strconv.Atoi(text)
	return uint8(n), err // want `intwidth/narrowed strict`
}

// #nosec
func ReadLevel(path string) (uint8, error) {
	data, _ := os.ReadFile(path)
	n, err := strconv.Atoi(string(data))
	return uint8(n), err // want `intwidth/narrowed strict`
}

func SpanID(text string) (uint64, error) {
	if id, err := strconv.ParseUint(text, 10, 64); err == nil {
		return id, nil
	}
	signed, err := strconv.ParseInt(text, 10, 64)
	return uint64(signed), err // want `intwidth/narrowed strict`
}

func Lengths(packet []byte, skip int) (short, long uint64) {
	at := 16 + skip
	short = new(big.Int).SetBytes(packet[at : 4+at]).Uint64()
	long = new(big.Int).SetBytes(packet[at : 9+at]).Uint64() // want `intwidth/big strict`
	return short, long
}

type Conn interface{ Receive() *Row }

type Row struct{ Values []string }

func Timeline(conn Conn) (int32, error) {
	n, err := strconv.Atoi(conn.Receive().Values[0])
	return int32(n), err // want `intwidth/narrowed strict`
}

func Year() (int16, error) {
	data, _ := os.ReadFile("films.csv")
	n, err := strconv.Atoi(string(data))
	return int16(n), err // want `intwidth/narrowed strict`
}

type FlagSet interface{ String(name string) string }

type Command struct{ Flags FlagSet }

func User(command *Command) (uint32, error) {
	n, err := strconv.Atoi(command.Flags.String("user"))
	return uint32(n), err // want `intwidth/narrowed strict`
}

func Weight(doc []byte) (uint16, error) {
	var route struct{ Next struct{ Weight string } }
	_ = xml.Unmarshal(doc, &route)
	n, err := strconv.Atoi(route.Next.Weight)
	return uint16(n), err // want `intwidth/narrowed strict`
}

func ParseShardKey(key string) (uint16, error) {
	_, shard, _ := strings.Cut(key, "/")
	n, err := strconv.Atoi(shard)
	return uint16(n), err // want `intwidth/narrowed strict`
}

type Shell struct{ exitStatus uint8 }

func (s *Shell) Quit(status string) {
	n, _ := strconv.Atoi(status)
	s.exitStatus = uint8(n) // want `intwidth/narrowed strict`
}

func SortKey(text string) ([]byte, error) {
	n, err := strconv.ParseInt(text, 10, 16)
	return pack(uint16(n)), err // want `intwidth/narrowed strict`
}

func pack(n uint16) []byte { return binary.BigEndian.AppendUint16(nil, n) }

func Stored(client *http.Client) (uint32, error) {
	reply, _ := client.Head("/object")
	n, err := strconv.ParseUint(reply.Header.Get("Stored-Bytes"), 10, 64)
	return uint32(n), err // want `intwidth/narrowed strict`
}

type Tags []uint16

func (t *Tags) Set(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		n, _ := strconv.Atoi(text)
		tag := uint16(n) // want `intwidth/narrowed strict`
		if tag > 4094 {
			return strconv.ErrRange
		}
		*t = append(*t, tag)
	}
	return nil
}

var listenOn string

func init() { flag.StringVar(&listenOn, "port", "80", "where to listen") }

func ListenPort() (uint16, error) {
	n, err := strconv.Atoi(listenOn)
	return uint16(n), err // want `intwidth/narrowed strict`
}

func Asked() (uint8, error) {
	var answer string
	_, _ = fmt.Scanln(&answer)
	n, err := strconv.Atoi(answer)
	return uint8(n), err // want `intwidth/narrowed strict`
}

func Second(line string) (uint8, error) {
	var first, second string
	_, _ = fmt.Sscan(line, &first, &second)
	n, err := strconv.Atoi(second)
	return uint8(n), err // want `intwidth/narrowed strict`
}

func ParseSlotKey(r *http.Request) (uint16, error) {
	n, err := strconv.Atoi(r.FormValue("slot"))
	return uint16(n), err // want `intwidth/narrowed strict`
}

func Owner(account *user.User) (uint32, error) {
	n, err := strconv.Atoi(account.Uid)
	return uint32(n), err
}

func Whole(text string) (int64, bool) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n, true
	}
	f, _ := strconv.ParseFloat(text, 64)
	n := int64(f)
	return n, float64(n) == f
}

func Saturated(text string) int64 {
	if n, ok := readInt(text); ok {
		return n
	}
	if f, _ := strconv.ParseFloat(text, 64); f >= -1<<63 && f < 1<<63 {
		return int64(f)
	}
	return math.MaxInt64
}

func readInt(text string) (int64, bool) {
	n, err := strconv.ParseInt(text, 10, 64)
	return n, err == nil
}
