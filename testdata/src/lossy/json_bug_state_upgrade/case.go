// Upgrade of the stored `{"id":9007199254740993}` gives id 9007199254740992; right is ...993.
package schema

import (
	"encoding/json"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

type Request struct{ RawState struct{ JSON []byte } }

func Upgrade(req *Request, shape cty.Type) (cty.Value, error) {
	attrs := map[string]any{}
	if err := json.Unmarshal(req.RawState.JSON, &attrs); err != nil { // want "jsonnumber/encoded strict"
		return cty.NilVal, err
	}
	delete(attrs, "retired")
	again, err := json.Marshal(attrs)
	if err != nil {
		return cty.NilVal, err
	}
	return ctyjson.Unmarshal(again, shape)
}
