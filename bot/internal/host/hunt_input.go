package host

import (
	"errors"

	"arbalest/games/wumpus"
)

// ParsePath reads an arrow's path as a player types it.
func ParsePath(text string) (wumpus.Path, error) {
	path, err := wumpus.ParsePath(text)
	return path, refusePath(err)
}

func refusePath(err error) error {
	if bad, ok := errors.AsType[*wumpus.RoomError](err); ok {
		return &Refusal{Code: NotARoom, Text: bad.Text}
	}
	if errors.Is(err, wumpus.ErrPathLength) {
		return &Refusal{Code: PathLength}
	}
	return err
}
