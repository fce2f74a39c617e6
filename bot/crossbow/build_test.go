package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func command(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s %s: %v\n%s", env, name, args, err, out)
	}
	return string(out)
}

func TestTheBridgeImportsNothingOfTheBotItself(t *testing.T) {
	// Any of these would bring cgo, or megabytes that a brick has no room for.
	forbidden := []string{"arbalest/persistence", "arbalest/bot/internal/host", "arbalest/bot/internal/discord", "arbalest/bot/internal/web"}
	for imported := range strings.FieldsSeq(command(t, nil, "go", "list", "-deps", ".")) {
		if slices.Contains(forbidden, imported) {
			t.Errorf("the bridge imports %s", imported)
		}
	}
}

func TestTheBridgeCrossBuildsAndRunsOnTheBricksProcessor(t *testing.T) {
	if os.Getenv("CI") == "" {
		t.Skip("cross-building is slow: set CI=1, and install qemu-user")
	}
	dir := t.TempDir()
	for name, target := range map[string]string{
		"linux": "GOOS=linux GOARCH=amd64", "macos": "GOOS=darwin GOARCH=arm64",
		"windows": "GOOS=windows GOARCH=amd64", "ev3dev": "GOOS=linux GOARCH=arm GOARM=5",
	} {
		command(t, strings.Fields("CGO_ENABLED=0 "+target), "go", "build", "-buildvcs=false", "-o", filepath.Join(dir, name), ".")
	}
	out := command(t, nil, "qemu-arm", "-cpu", "arm926", filepath.Join(dir, "ev3dev"),
		"check", "--brick", "sim", "--config", filepath.Join(dir, "crossbow.json"))
	if !strings.Contains(out, "the motor turned 180 degrees and came back") {
		t.Errorf("the check printed:\n%s", out)
	}
}
