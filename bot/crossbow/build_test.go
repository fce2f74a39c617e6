package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// The test of a release, in bot/deploy, builds the bridge for each platform and runs it on the brick's processor.
func TestTheBridgeImportsNothingOfTheBotItself(t *testing.T) {
	imports, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, imports)
	}
	// Any of these would bring cgo, or megabytes that a brick has no room for.
	forbidden := []string{"arbalest/persistence", "arbalest/bot/internal/host", "arbalest/bot/internal/discord", "arbalest/bot/internal/web"}
	for imported := range strings.FieldsSeq(string(imports)) {
		if slices.Contains(forbidden, imported) {
			t.Errorf("the bridge imports %s", imported)
		}
	}
}
