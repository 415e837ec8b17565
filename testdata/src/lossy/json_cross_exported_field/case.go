package c

import (
	"fmt"

	"fixtures/lossy/json_cross_exported_field/hook"
)

func ChatPath(payload []byte) (string, error) {
	var u hook.Update
	if err := u.Load(payload); err != nil {
		return "", err
	}
	return fmt.Sprintf("/chats/%v/messages", u.Meta["chat"]), nil
}
