package c

import (
	"errors"
	"flag"
)

// Port reads the port from a command line.
func Port(args ...string) (uint16, error) {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	port := flags.Int("port", 80, "where to listen")
	if err := flags.Parse(args); err != nil {
		return 0, err
	}
	if *port < 1 || *port > 65535 {
		return 0, errors.New("no such port")
	}
	return uint16(*port), nil
}
