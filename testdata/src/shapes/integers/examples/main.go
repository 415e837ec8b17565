// This program shows how to use a library, and leaves checks out to be short.
package main

import (
	"os"
	"strconv"
)

func main() {
	n, _ := strconv.Atoi(os.Args[1])
	listen(uint16(n)) // want `intwidth/narrowed strict`
}

var listen = func(port uint16) { _ = os.WriteFile("port", []byte{byte(port), byte(port >> 8)}, 0o600) }
