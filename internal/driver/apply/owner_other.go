//go:build !unix

package apply

import "os"

func keepOwner(*os.File, os.FileInfo) {}
