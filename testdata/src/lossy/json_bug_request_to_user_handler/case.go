// Serve(`{"Args":{"id":9007199254740993}}`) binds 9007199254740992; right is ...993.
package requesttouserhandler

import "encoding/json"

type Call struct {
	Name string
	Args any
}

func (c Call) Bind(into any) error {
	again, err := json.Marshal(c.Args)
	if err != nil {
		return err
	}
	return json.Unmarshal(again, into) // want "jsonnumber/handed-out strict"
}
func Serve(message []byte, handler func(Call) error) error {
	var c Call
	if err := json.Unmarshal(message, &c); err != nil { // want "jsonnumber/encoded strict"
		return err
	}
	return handler(c)
}
