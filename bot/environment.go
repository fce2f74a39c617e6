package bot

import (
	"fmt"
	"io"

	"arbalest/bot/internal/config"
	"arbalest/persistence/id"
)

// environment is what every command runs in. Results go to stdout, and logs and progress to stderr.
type environment struct {
	stdout, stderr io.Writer
	config         config.Config
	configErr      error // why config is empty; only doctor and version run with one
}

// usageError is a mistake on the command line or in the configuration: exit status 2.
type usageError struct{ error }

func parseGuild(flag, text string) (id.Guild, error) {
	guild, err := id.Parse[id.Guild](text)
	if err != nil {
		return 0, usageError{fmt.Errorf("%s: %w. In Discord, turn on Developer Mode and right-click the server to copy it", flag, err)}
	}
	return guild, nil
}
