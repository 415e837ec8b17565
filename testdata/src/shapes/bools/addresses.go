package bools

import "github.com/go-viper/mapstructure/v2"

type Server struct{ Host, CertFile string }

func ParseServer(raw map[string]any) (server Server, err error) {
	err = mapstructure.WeakDecode(raw, &server) // want "boolstring/weak-bool strict"
	return server, err
}
