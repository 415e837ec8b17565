package c

import (
	"time"

	"github.com/spf13/viper"
)

type Options struct {
	Host    string
	Workers int
	Timeout time.Duration
}

func Read(v *viper.Viper) Options {
	return Options{Host: v.GetString("host"), Workers: v.GetInt("workers"), Timeout: v.GetDuration("timeout")}
}
