package codec

import "encoding/json"

// Unmarshal is there for a build to replace.
var Unmarshal = json.Unmarshal
