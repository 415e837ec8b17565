package c

import (
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/types"
)

type MemberModel struct {
	GroupID types.Number `tfsdk:"group_id"`
}

func (m *MemberModel) Path() (string, error) {
	if m.GroupID.IsNull() || m.GroupID.IsUnknown() {
		return "", errors.New("group_id is not known")
	}
	id, _ := m.GroupID.ValueBigFloat().Float64() // want `floatprec/narrowed default`
	return fmt.Sprintf("/groups/%d/members", int64(id)), nil
}
