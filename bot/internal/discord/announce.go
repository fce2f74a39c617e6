package discord

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

// Sweep is a game's own background work. It is called about once a second, and never twice at once.
type Sweep func(context.Context, *Bot) error

// SweepGames brings the record of the bot's uptime up to date, and then runs each game's Sweep once, which may read that record.
// A request that Discord may yet accept is no failure, because a later sweep repeats it.
func (b *Bot) SweepGames(ctx context.Context) (failures error) {
	b.gameSweepsMu.Lock()
	defer b.gameSweepsMu.Unlock()
	if err := b.host.NoteUptime(ctx); err != nil {
		return err
	}
	for _, game := range b.options.Games {
		if game.Sweep == nil {
			continue
		}
		if err := game.Sweep(ctx, b); rest.Temporary(err) {
			b.log.Info("a game's request to Discord will be repeated", "game", game.Kind, "cause", err)
		} else {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

// Host is the host as the owner of the bot's shard sees it.
func (b *Bot) Host() *host.ShardHost { return b.host }

// Announce posts a message that answers no interaction, in the first of some channels that takes it. If none does, it gives up.
// It returns an error only if the post may succeed later. The key keeps such a repeat from showing twice.
func (b *Bot) Announce(ctx context.Context, guild id.Guild, channels []id.Channel, key string, draw Drawing) error {
	var refused error
	for _, channel := range channels {
		if b.knownUnableToPost(guild, channel) { // Discord counts refused requests towards a ban.
			continue
		}
		r := b.RendererIn(ctx, guild, channel)
		m := draw(r)
		_, refused = b.rest.Post(ctx, channel, key, m)
		if len(m.Files) > 0 && refusesFiles(refused) {
			r.Files = false
			_, refused = b.rest.Post(ctx, channel, key, draw(r))
		}
		if refused == nil || rest.Temporary(refused) {
			return refused
		}
	}
	b.log.Info("no channel takes an announcement", "what", key, "channels", channels, "cause", refused)
	return nil
}

// postBeside shows the channel a private reply's public part. A post of its own is neater than a follow-up, which Discord
// ties to the private message. But a follow-up takes no permission.
func (b *Bot) postBeside(ctx context.Context, d delivery) {
	d.renderer.Files = allows(d.req.interaction.AppPermissions, discordgo.PermissionAttachFiles) // which a private reply does not need
	m, actor := d.reply.AlsoPosts(d.renderer), d.req.Actor
	err := d.req.CheckCanPost(ctx)
	if err == nil {
		err = b.postOnce(ctx, actor.Channel, actor.Source, m)
	}
	if err != nil && !rest.Temporary(err) {
		_, err = d.responder.to.FollowUp(ctx, m, false)
	}
	if err != nil {
		b.log.Info("cannot post a private reply's public part", "route", d.req.route.name, "channel", actor.Channel, "cause", err)
	}
}
