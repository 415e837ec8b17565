package model

// The functions that give a setting, or any loose value, in a type of the caller's choosing.
var getters = []Library{
	{Paths: []string{"github.com/spf13/viper"}, Rows: map[string]Row{
		"GetString Viper.GetString": {Role: GivenText},

		"GetInt GetInt64 GetUint GetUint64 Viper.GetInt Viper.GetInt64 Viper.GetUint Viper.GetUint64": {Role: Wide | GivenText},

		"GetInt32 GetUint8 GetUint16 GetUint32":                         {Role: Casts | GivenText, Wider: "GetInt64"},
		"Viper.GetInt32 Viper.GetUint8 Viper.GetUint16 Viper.GetUint32": {Role: Casts | GivenText, Arg: 1, Wider: "GetInt64"},
	}},
	{Paths: []string{"github.com/spf13/pflag"}, Rows: map[string]Row{
		"Arg Args String StringP StringVar StringVarP": {Role: GivenText},

		"FlagSet.Arg FlagSet.Args FlagSet.String FlagSet.StringP FlagSet.StringVar FlagSet.StringVarP FlagSet.GetString": {Role: GivenText},

		"Int IntP Int64 Uint Uint64 FlagSet.Int FlagSet.IntP FlagSet.GetInt FlagSet.GetInt64 FlagSet.GetUint FlagSet.GetUint64": {Role: Wide | GivenText},

		"IntVar IntVarP Int64Var Int64VarP UintVar UintVarP Uint64Var Uint64VarP": {Role: FillsFlag | GivenText},

		"FlagSet.IntVar FlagSet.IntVarP FlagSet.Int64Var FlagSet.Int64VarP":     {Role: FillsFlag | GivenText, Arg: 1},
		"FlagSet.UintVar FlagSet.UintVarP FlagSet.Uint64Var FlagSet.Uint64VarP": {Role: FillsFlag | GivenText, Arg: 1},
	}},
	{Paths: []string{"github.com/knadh/koanf"}, Rows: map[string]Row{
		"Koanf.String": {Role: GivenText},
		"Koanf.Int Koanf.Int64 Koanf.MustInt Koanf.MustInt64": {Role: Wide | GivenText},
	}},
	{Paths: []string{"github.com/spf13/cast"}, Rows: map[string]Row{
		"ToInt ToInt64 ToUint ToUint64 ToIntE ToInt64E ToUintE ToUint64E": {Role: Wide | Reflects},

		"ToFloat64 ToFloat64E": {Role: AsFloat | Reflects},

		"ToInt8 ToInt16 ToInt32 ToUint8 ToUint16 ToUint32":       {Role: Casts | Reflects, Wider: "ToInt64"},
		"ToInt8E ToInt16E ToInt32E ToUint8E ToUint16E ToUint32E": {Role: Casts | Reflects, Wider: "ToInt64"},
	}},
}
