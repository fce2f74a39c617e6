package bot

import (
	"context"
	"errors"
	"fmt"

	"arbalest/bot/internal/discord"
)

const whereTokensAre = "Get one at https://discord.com/developers/applications: choose your application, then Bot, then Reset Token.\n" +
	"Put it in DISCORD_TOKEN, or in config.yaml as discord.token"

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, env *environment) error {
	if env.config.Discord.Token.Reveal() == "" {
		return usageError{errors.New("there is no bot token.\n" + whereTokensAre + ". To try the bot without one, run: arbalest demo")}
	}
	listener, err := listen(ctx, "web.listen", env.config.Web.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	s, err := openService(ctx, env.config, listener, realWorld(env))
	if err != nil {
		return err
	}
	err = s.run(ctx)
	if errors.Is(err, discord.ErrTokenRejected) {
		return usageError{fmt.Errorf("%w. It may have been reset, or be the client secret instead.\n%s", err, whereTokensAre)}
	}
	return err
}
