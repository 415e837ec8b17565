package c

import (
	"errors"

	"github.com/spf13/viper"
)

type Server struct {
	Name string
	Port uint16
}

func FromConfig(v *viper.Viper) (*Server, error) {
	if !v.IsSet("server.port") {
		return nil, errors.New("server.port is required")
	}
	return &Server{Name: v.GetString("server.name"), Port: v.GetUint16("server.port")}, nil // want `intwidth/cast strict`
}
