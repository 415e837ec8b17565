package c

import (
	"context"
	"fmt"

	"fixtures/lossy/json_through_other_hands/service"
	"fixtures/lossy/json_through_other_hands/store"
	"fixtures/lossy/json_through_other_hands/util"
)

// Line gets the document by a package between, by a context, through a helper and from a cache.
func Line(doc string) string {
	ctx := service.With(context.Background(), doc)
	quota, _ := service.From(ctx)["quota"].(float64)
	return fmt.Sprintf("%v %.1f %.1f %.1f", service.Load(doc)["id"], quota, util.Float(service.Load(doc), "quota"), store.LastQuota())
}
