// Package bot is the command line, and the wiring of everything behind it.
package bot

import (
	"io"

	"arbalest/bot/internal/config"
)

// environment is what every command runs in. Results go to stdout, and logs and progress to stderr.
type environment struct {
	stdout, stderr io.Writer
	config         config.Config
}

// usageError is a mistake on the command line or in the configuration: exit status 2.
type usageError struct{ error }
