package exits

import (
	"flag"
	"strconv"
)

func Sentinel(value any) (uint16, error) {
	n, _ := value.(int)
	port := uint16(n) // want `intwidth/sign default: .*tests afterwards is refused first \(needs review\)$`
	if n == -1 {
		port = 8080
	}
	return port, nil
}

func Capped(text string, unit int64) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, err
	}
	size := n * unit // want `intwidth/product strict: .*tests afterwards is refused first \(needs review\)$`
	if n > 1000000 {
		return -1, nil
	}
	return size, nil
}

func Replaced(flags *flag.FlagSet, args []string) (uint16, error) {
	var port int
	flags.IntVar(&port, "port", 80, "")
	err := flags.Parse(args)
	if port < 0 || port > 65535 {
		port = 80
	}
	return uint16(port), err
}
