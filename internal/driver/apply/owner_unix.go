//go:build unix

package apply

import (
	"os"
	"syscall"
)

// keepOwner gives a new file the owner of the one that it replaces, where this user may.
func keepOwner(file *os.File, old os.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}
