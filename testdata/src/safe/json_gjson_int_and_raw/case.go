package c

import (
	"fmt"

	"github.com/tidwall/gjson"
)

func Summary(doc string) string {
	return fmt.Sprintf("%d %s", gjson.Get(doc, "id").Int(), gjson.Get(doc, "parent").Raw)
}
