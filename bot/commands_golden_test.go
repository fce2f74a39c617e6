//go:build !race

package bot

import (
	"bytes"
	"encoding/json"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"arbalest/bot/internal/playground"
)

func TestTheSlashCommandsAreRegisteredAsBefore(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var registered lockedBuffer
	r.onRequest.Store(new(func(request playground.Request) {
		if request.Method == http.MethodPut && strings.HasSuffix(request.Path, "/commands") {
			_, _ = registered.Write(request.Body)
		}
	}))
	if err := r.start(r.environ(filepath.Join(t.TempDir(), "arbalest.db"))); err != nil {
		t.Fatal(err)
	}
	var first json.RawMessage // a request that timed out is sent again
	if err := json.NewDecoder(strings.NewReader(registered.String())).Decode(&first); err != nil {
		t.Fatal(err)
	}
	var got bytes.Buffer
	if err := json.Indent(&got, append(first, '\n'), "", " "); err != nil {
		t.Fatal(err)
	}
	const golden = "testdata/commands.json"
	if *update {
		writeFixtureFile(t, golden, got.Bytes())
	}
	if diff := cmp.Diff(string(readFixtureFile(t, golden)), got.String()); diff != "" {
		t.Errorf("Members' habits and admins' command permissions hang on these names. If the change is meant, run with -update (-before +now):\n%s", diff)
	}
}
