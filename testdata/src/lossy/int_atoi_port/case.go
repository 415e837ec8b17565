package c

import (
	"fmt"
	"net"
	"strconv"
)

// Endpoint is where a backend listens.
type Endpoint struct {
	Host string
	Port uint16
}

// ParseEndpoint reads "host:port".
func ParseEndpoint(addr string) (Endpoint, error) {
	host, text, err := net.SplitHostPort(addr)
	if err != nil {
		return Endpoint{}, err
	}
	port, err := strconv.Atoi(text)
	if err != nil {
		return Endpoint{}, fmt.Errorf("port of %q: %w", addr, err)
	}
	return Endpoint{Host: host, Port: uint16(port)}, nil // want "intwidth/narrowed"
}
