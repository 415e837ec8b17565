package service

import (
	"context"

	"fixtures/lossy/json_through_other_hands/store"
)

type key struct{}

func Load(doc string) map[string]any { return store.Load(doc) }

func With(ctx context.Context, doc string) context.Context {
	return context.WithValue(ctx, key{}, store.Load(doc))
}

func From(ctx context.Context) map[string]any {
	fields, _ := ctx.Value(key{}).(map[string]any)
	return fields
}
