package bot

import (
	"fmt"
	"os"

	"arbalest/bot/internal/cli"
	"arbalest/bot/internal/play"
	"arbalest/bot/internal/record"
)

type verifyGameCommand struct {
	File string `arg:"" help:"The record attached to the game's last message."`
}

func (c *verifyGameCommand) Run(env *cli.Environment) error {
	replay, err := verifyFile(c.File)
	if err != nil {
		return err
	}
	// A record can only agree with itself. What ties it to the real game is the hash that the chat showed.
	story, ending := replay.Retell()
	_, err = fmt.Fprintf(env.Stdout, "%sEnding: %s.\n\nVerified: the replay matches the record.\nSeed hash: %s\n"+
		"The game was fair if its first message showed this hash, and the chat tells the same story.\n", story, ending, replay.SeedHash())
	return err
}

func verifyFile(path string) (record.Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w; give the path of the record attached to the game's last message", err)
	}
	defer file.Close()
	replay, err := record.Verify(file, play.All.Verifiers())
	if err != nil {
		return nil, fmt.Errorf("%s does not verify: %w", path, err)
	}
	return replay, nil
}
