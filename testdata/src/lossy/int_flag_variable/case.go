package c

import "flag"

// Port reads the port from a command line.
func Port(args ...string) (uint16, error) {
	var port int
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	flags.IntVar(&port, "port", 80, "where to listen")
	if err := flags.Parse(args); err != nil {
		return 0, err
	}
	return uint16(port), nil // want `intwidth/narrowed strict`
}
