//go:build !unix

package speech

import "os/exec"

// cancelWithChildren keeps the default, which ends the program alone.
func cancelWithChildren(*exec.Cmd) {}
