package bot

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"arbalest/bot/internal/cli"
	"arbalest/bot/internal/discord"
	"arbalest/bot/internal/operate/doctor"
	"arbalest/persistence"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, env *cli.Environment) error {
	if env.Config.Discord.Token.Reveal() == "" {
		return cli.Usage(errors.New("there is no bot token.\n" + doctor.TokenAdvice + ". To try the bot without one, run: arbalest demo"))
	}
	database := env.Config.Database.URL
	// This is checked before listening. Otherwise a second bot would fail on the web address, and be told to choose another.
	if persistence.InUse(database) {
		return fmt.Errorf("database %s: %w", database, persistence.ErrInUse)
	}
	listener, err := listen(ctx, "web.listen", env.Config.Web.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	deps := realDependencies(env)
	s, err := openService(ctx, env.Config, listener, deps)
	if err != nil {
		return err
	}
	logMigration(deps.log, s.store)
	tuneRuntimeInFloods(s.host.Listen)

	ctx, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	background.Go(func() { s.backups.Run(ctx) })

	err = s.run(ctx)
	if errors.Is(err, discord.ErrTokenRejected) {
		return cli.Usage(fmt.Errorf("%w. It may have been reset, or be the client secret instead.\n%s", err, doctor.TokenAdvice))
	}
	return err
}
