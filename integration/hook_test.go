package integration

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// guarded checks that git refuses a commit with a loss in a directory of the module, and takes its repair.
func guarded(t *testing.T, dir string, env []string) {
	t.Helper()
	testenv.Write(t, dir, files{"a.go": lossy("m", "A")})
	git(t, dir, "add", "a.go")
	got := testenv.Run(t, dir, env, "git", "commit", "-m", "Lose digits")
	if contains(t, got.Stdout+got.Stderr, "a.go:6:9: "); got.Status == 0 {
		t.Fatal("the commit went through")
	}
	// With a path, git hands the hook an index of its own.
	testenv.Write(t, dir, files{"a.go": sound("m", "A")})
	testenv.Must(t, dir, env, "git", "commit", "-m", "Keep digits", "a.go")
}

func TestHook(t *testing.T) {
	dir := repository(t, files{"go.mod": goMod})
	for range 2 {
		expect(t, precisionvet(t, dir, "hook", "install"), 0)
	}
	guarded(t, dir, nil)

	got := precisionvet(t, dir, "hook", "install", "-tests")
	expect(t, got, 1)
	contains(t, got.Stderr, "delete it")
}

func TestHookFlags(t *testing.T) {
	dir := repository(t, files{"go.mod": goMod})
	expect(t, precisionvet(t, dir, "hook", "install", "-fix"), 1)
	expect(t, precisionvet(t, dir, "hook", "install", "-tests"), 0)
	testenv.Write(t, dir, files{"a_test.go": lossy("m", "A")})
	git(t, dir, "add", "-A")
	expect(t, testenv.Run(t, dir, nil, "git", "commit", "-m", "Add a test"), 1, "a_test.go:6")
}

func TestHookPath(t *testing.T) {
	dir := repository(t, files{"sub/go.mod": goMod})
	git(t, dir, "config", "core.hooksPath", "my hooks")
	got := precisionvet(t, filepath.Join(dir, "sub"), "hook", "install")
	contains(t, got.Stdout, filepath.Join(dir, "my hooks", "pre-commit"))
	guarded(t, filepath.Join(dir, "sub"), nil)
}

func TestRelativeHookPathServesEachWorktree(t *testing.T) {
	dir, linked := repository(t, files{"go.mod": goMod}), filepath.Join(tree(t, nil), "linked")
	git(t, dir, "config", "core.hooksPath", ".hooks")
	git(t, dir, "worktree", "add", "-q", linked)
	contains(t, precisionvet(t, dir, "hook", "install").Stdout, "install again after you add one")
	guarded(t, dir, nil)
	guarded(t, linked, nil)
}

func TestGlobalHookPathIsRefused(t *testing.T) {
	dir, home := repository(t, files{"go.mod": goMod}), tree(t, nil)
	env := []string{"GIT_CONFIG_GLOBAL=" + filepath.Join(home, "config")}
	testenv.Must(t, dir, env, "git", "config", "--global", "core.hooksPath", home)
	got := testenv.Run(t, dir, env, testenv.Binary(t), "hook", "install")
	expect(t, got, 1)
	if _, err := os.Stat(filepath.Join(home, "pre-commit")); err == nil {
		t.Fatal("every repository has got the hook")
	}

	t.Log("the advice works")
	advice := strings.Split(got.Stderr, "\n")[2]
	testenv.Must(t, dir, env, "sh", "-c", advice)
	testenv.Must(t, dir, env, testenv.Binary(t), "hook", "install")
	guarded(t, dir, env)
}

// git gives a hook in a linked worktree GIT_DIR, and go's own git would then make that repository bare.
func TestFetchingAModuleLeavesTheRepositoryAlone(t *testing.T) {
	const private = "github.com/precisionvet/private"
	origin := repository(t, files{"go.mod": "module " + private + "\n", "a.go": "package private\n"})
	git(t, origin, "tag", "v1.0.0")
	env := []string{
		"GOPRIVATE=" + private, "GOFLAGS=-mod=mod -modcacherw", "GIT_ALLOW_PROTOCOL=file",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url." + fileURL(origin) + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + private,
	}
	dir := repository(t, files{
		"go.mod": goMod + "require " + private + " v1.0.0\n", "a.go": lossy("m", "A"),
		"b.go": "package m\n\nimport _ \"" + private + "\"\n",
	})
	linked := filepath.Join(tree(t, nil), "linked")
	git(t, dir, "worktree", "add", "-q", linked)
	env = append(env, "GIT_DIR="+filepath.Join(dir, ".git", "worktrees", "linked"))
	config := read(t, dir, ".git", "config")
	for _, args := range []string{"hook run a.go", "-format=github"} {
		got := testenv.Run(t, linked, append(env, "GOMODCACHE="+t.TempDir()), testenv.Binary(t), strings.Fields(args)...)
		if got.Status != 3 || read(t, dir, ".git", "config") != config {
			t.Fatalf("%s: got %+v, and the configuration\n%s", args, got, read(t, dir, ".git", "config"))
		}
	}
}

func TestEveryRepositoryVariableIsKnown(t *testing.T) {
	for name := range strings.FieldsSeq(git(t, "", "rev-parse", "--local-env-vars")) {
		carriesConfiguration := name == "GIT_CONFIG_COUNT" || name == "GIT_CONFIG_PARAMETERS"
		if slices.Contains(load.RepositoryVariables, name) == carriesConfiguration {
			t.Errorf("%s is handled wrongly", name)
		}
	}
}

func TestHookInWorktree(t *testing.T) {
	// -C leaves the top of the tree, as the hook of a module that has the command as a tool does.
	for _, flags := range [][]string{nil, {"-C", "sub"}} {
		dir, linked := repository(t, files{"sub/go.mod": goMod}), filepath.Join(tree(t, nil), "linked")
		git(t, dir, "worktree", "add", "-q", linked)
		expect(t, precisionvet(t, linked, append([]string{"hook", "install"}, flags...)...), 0)
		guarded(t, filepath.Join(linked, "sub"), nil)
		guarded(t, filepath.Join(dir, "sub"), nil)
	}
}

func TestHookLeavesAnother(t *testing.T) {
	const other = "#!/bin/sh\ntrue\n"
	dir := repository(t, files{"go.mod": goMod})
	hook := filepath.Join(dir, ".git", "hooks", "pre-commit")
	testenv.Write(t, dir, files{".git/hooks/pre-commit": other})
	got := precisionvet(t, dir, "hook", "install")
	if expect(t, got, 1); read(t, hook) != other {
		t.Fatal("the hook was overwritten")
	}
	_, line, _ := strings.Cut(got.Stderr, "\n\t")
	check(t, os.WriteFile(hook, []byte(other+line+"true\n"), 0o755))
	check(t, os.Chmod(hook, 0o755))
	guarded(t, dir, nil)
}

func TestHookQuotesItsPath(t *testing.T) {
	binary := filepath.Join(tree(t, nil), "it's $HOME `here` "+filepath.Base(testenv.Binary(t)))
	check(t, os.Link(testenv.Binary(t), binary))
	dir := repository(t, files{"go.mod": goMod})
	testenv.Must(t, dir, nil, binary, "hook", "install")
	guarded(t, dir, nil)
}

func TestPreCommit(t *testing.T) {
	testenv.Slow(t, "the pre-commit framework")
	framework := testenv.Need(t, "pre-commit")
	config := strings.Replace(snippet(t, "repos:"), clone, published(t), 1)
	dir := repository(t, files{
		"go.mod": goMod, "old.go": lossy("m", "Old"), "sub/go.mod": goMod, ".pre-commit-config.yaml": config,
	})
	env := []string{"PRE_COMMIT_HOME=" + t.TempDir(), "GOMODCACHE=" + goEnv(t, "GOMODCACHE")}
	testenv.Must(t, dir, env, framework, "autoupdate", "--bleeding-edge")
	commit(t, dir)
	config = read(t, dir, ".pre-commit-config.yaml")
	testenv.Must(t, dir, env, framework, "install")
	guarded(t, dir, env)

	t.Log("the settings file")
	testenv.Write(t, dir, files{"copy.go": strictOnly("m")})
	commit(t, dir)
	testenv.Must(t, dir, env, framework, "run", "--files", "copy.go")
	testenv.Write(t, dir, files{"precisionvet.toml": `level = "strict"`})
	expect(t, testenv.Run(t, dir, env, framework, "run", "--files", "copy.go"), 1, "copy.go:7")
	check(t, os.Remove(filepath.Join(dir, "precisionvet.toml")))

	testenv.Write(t, dir, files{
		"my file.go": lossy("m", "B"), "sub/c.go": lossy("m", "C"), "testdata/d.go": "broken",
		".pre-commit-config.yaml": strings.Replace(config, "- id: precisionvet", "- id: precisionvet-fix", 1),
	})
	git(t, dir, "add", "-A")
	got := testenv.Run(t, dir, env, "git", "commit", "-m", "Lose digits")
	expect(t, got, 1)
	contains(t, got.Stderr, "fixed 2 findings in 2 files")
	testenv.Must(t, dir, env, "git", "commit", "-am", "Keep digits")
	expect(t, precisionvet(t, dir), 3, "old.go:6")
}
