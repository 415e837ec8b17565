package c

import "github.com/spf13/cast"

func Less(a, b any) bool { return cast.ToFloat64(a) < cast.ToFloat64(b) } // want `intwidth/compared strict` `intwidth/compared strict`
