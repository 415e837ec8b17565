package c

import (
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type QueueModel struct {
	Name      types.String `tfsdk:"name"`
	Retention types.Int64  `tfsdk:"retention_ms"`
}

type CreateQueue struct {
	Name        string
	RetentionMs int32
}

func (m QueueModel) Request() (CreateQueue, error) {
	req := CreateQueue{Name: m.Name.ValueString()}
	if !m.Retention.IsNull() {
		req.RetentionMs = int32(m.Retention.ValueInt64()) // want `intwidth/narrowed strict`
	}
	return req, nil
}
