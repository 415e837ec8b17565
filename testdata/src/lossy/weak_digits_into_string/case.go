package c

import (
	"github.com/spf13/viper"
)

type Bank struct {
	Holder        string `mapstructure:"holder"`
	AccountNumber string `mapstructure:"account_number"`
}

func LoadBank(v *viper.Viper) (*Bank, error) {
	bank := new(Bank)
	if err := v.UnmarshalKey("bank", bank); err != nil { // want "mapstructweak/float-to-text strict"
		return nil, err
	}
	return bank, nil
}
