package c

import (
	"fmt"

	"fixtures/safe/float_zoom_helper_package/ui"
)

type View struct{ Zoom float64 }

func (v View) Title(name string) string {
	return fmt.Sprintf("%s (%d%%)", name, ui.Percent(v.Zoom))
}
