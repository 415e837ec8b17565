package model

// Mapstructure is the path of the library that decodes weakly.
const Mapstructure = "github.com/go-viper/mapstructure"

var decoders = []Library{
	{Paths: []string{Mapstructure, "github.com/mitchellh/mapstructure"}, Rows: map[string]Row{
		"WeakDecode WeakDecodeMetadata": {Role: DecodesWeakly, Op: Direct, Arg: 1},
		"Decode DecodeMetadata":         {Role: Validates, Op: Direct},

		"NewDecoder":            {Role: Configures},
		"Decoder.Decode":        {Role: RunsDecoder},
		"ComposeDecodeHookFunc": {Role: Hooks, Op: Compose},
		"WeaklyTypedHook":       {Role: Hooks, Op: OneZero},

		// The remaining stock hooks turn text into one special type each.
		"*": {Role: Hooks},
	}},
	{Paths: []string{"github.com/spf13/viper"}, Rows: map[string]Row{
		"Unmarshal UnmarshalExact":                          {Role: DecodesWeakly, Op: Options},
		"UnmarshalKey Viper.Unmarshal Viper.UnmarshalExact": {Role: DecodesWeakly, Op: Options, Arg: 1},

		"Viper.UnmarshalKey":        {Role: DecodesWeakly, Op: Options, Arg: 2},
		"DecodeHook WithDecodeHook": {Role: Hooks, Op: Install},
		"NewWithOptions":            {Role: Hooks, Op: Options},
	}},
	{Paths: []string{"github.com/knadh/koanf"}, Rows: map[string]Row{
		"Koanf.Unmarshal":         {Role: DecodesWeakly, Op: Bare, Arg: 2},
		"Koanf.UnmarshalWithConf": {Role: DecodesWeakly, Op: Conf, Arg: 2},
	}},
	{Paths: []string{"github.com/pelletier/go-toml", "github.com/BurntSushi/toml"}, Rows: map[string]Row{
		"Unmarshal Decoder.Decode": {Role: DecodesText, Arg: 1},
		"Marshal Encoder.Encode":   {Role: Encodes | Reflects},
	}},
}
