//go:build !race

package deploy

import (
	"archive/zip"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func run(t *testing.T, dir, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", name, args, err, out)
	}
	return string(out)
}

// commitWorkingTree makes a tagged repository of the files as they are now, since a release takes only what is committed.
func commitWorkingTree(t *testing.T) string {
	t.Helper()
	repository := t.TempDir()
	listed := run(t, "../..", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	for name := range strings.SplitSeq(strings.TrimSuffix(listed, "\x00"), "\x00") {
		from, to := filepath.Join("..", "..", name), filepath.Join(repository, name)
		info, err := os.Lstat(from)
		if err != nil || !info.Mode().IsRegular() {
			continue // deleted since the last commit, or no file
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(to), 0o700), os.WriteFile(to, []byte(read(t, from)), info.Mode())); err != nil {
			t.Fatal(err)
		}
	}
	run(t, repository, "env", "GIT_CONFIG_GLOBAL="+os.DevNull, "sh", "-ec",
		"git init --quiet; git add --all; git -c maintenance.auto=false -c user.name=test -c user.email=test commit --quiet --message test; git tag "+tag)
	return repository
}

// unpack returns an archive's folder, which must hold the README and these files.
func unpack(t *testing.T, dist, name string, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	run(t, dir, "tar", "-xzf", filepath.Join(dist, name+".tar.gz"))
	for _, file := range append(files, "README.md") {
		if read(t, filepath.Join(dir, name, file)) != read(t, filepath.Join("..", "..", file)) {
			t.Errorf("%s has another %s", name, file)
		}
	}
	return filepath.Join(dir, name)
}

func unzip(t *testing.T, dist, name string) string {
	t.Helper()
	archive, err := zip.OpenReader(filepath.Join(dist, name+".zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	dir := t.TempDir()
	if err := os.CopyFS(dir, archive); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, name)
}
