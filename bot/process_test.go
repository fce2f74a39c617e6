package bot

import (
	"os"
	"os/exec"
	"testing"
)

const asProgram = "RUN_TEST_BINARY_AS_ARBALEST"

// TestMain lets the test binary stand in for the program, so that tests can signal a real process.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(Main())
	}
	os.Exit(m.Run())
}

type process struct {
	*exec.Cmd
	stdout, stderr lockedBuffer
}

// startProcess inherits no configuration, so that a developer's own token is never used.
func startProcess(tb testing.TB, environ []string, args ...string) *process {
	tb.Helper()
	self, err := os.Executable()
	if err != nil {
		tb.Fatal(err)
	}
	p := &process{Cmd: exec.Command(self, args...)}
	p.Dir = tb.TempDir()
	p.Env = append([]string{asProgram + "=1", "PATH=" + os.Getenv("PATH"), "TMPDIR=" + p.Dir}, environ...)
	p.Stdout, p.Stderr = &p.stdout, &p.stderr
	if err := p.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		p.kill()
		if tb.Failed() {
			tb.Logf("arbalest %v wrote:\n%s%s", args, p.stdout.String(), p.stderr.String())
		}
	})
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill() // it may have ended already
	_ = p.Wait()
}
