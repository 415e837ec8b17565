package git

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// InstallHook writes a pre-commit hook that runs a command, and returns its path. It leaves any other hook alone.
func (r *Repo) InstallHook(command ...string) (string, error) {
	out, err := r.run("rev-parse", "--path-format=absolute", "--git-path", "hooks/pre-commit")
	if err != nil {
		return "", err
	}
	path := filepath.FromSlash(strings.TrimSuffix(string(out), "\n"))
	var line string
	for _, word := range command {
		line += " '" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	const header = "#!/bin/sh\n# Written by \"precisionvet hook install\". Delete this file to uninstall.\n"
	script := header + "exec" + line + "\n"
	switch old, _ := os.ReadFile(path); {
	case string(old) == script:
		return path, nil
	case strings.HasPrefix(string(old), header):
		// The user may have edited it.
		return "", fmt.Errorf("%s runs precisionvet with another path or other flags; delete it and install again", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o755)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("%s exists already and is left as it is; add this line to it:\n\t%s || exit", path, line[1:])
	} else if err != nil {
		return "", err
	}
	_, err = file.WriteString(script)
	return path, errors.Join(err, file.Close())
}
