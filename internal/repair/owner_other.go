//go:build !unix

package repair

import "os"

func keepOwner(*os.File, os.FileInfo) {}
