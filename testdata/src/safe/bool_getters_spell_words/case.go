package c

import (
	"github.com/spf13/cast"
	"github.com/spf13/viper"
)

// Labels reads labels through getters, which spell bools as words.
func Labels(v *viper.Viper, extra any) map[string]string {
	labels := v.GetStringMapString("labels")
	labels["canary"] = v.GetString("canary")
	labels["extra"] = cast.ToString(extra)
	return labels
}
