package cache

import (
	"encoding/json"
)

func Load(text string, dst any) error { return json.Unmarshal([]byte(text), dst) }
