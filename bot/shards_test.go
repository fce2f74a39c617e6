package bot

import (
	"context"
	"errors"

	"arbalest/bot/internal/shards"
	"arbalest/persistence/id"
)

func (r *rig) guildOf(channel string) id.Guild {
	guild, err := id.Parse[id.Guild](r.chat.GuildID(channel))
	if err != nil {
		r.tb.Fatal(err)
	}
	return guild
}

// shardOf is nil unless the rig's own bot has the channel's server.
func (r *rig) shardOf(channel string) *shards.Shard { return r.service.shards.Of(r.guildOf(channel)) }

// sweep ends the idle games of both servers now, rather than within a second.
func (r *rig) sweep() (err error) {
	for _, channel := range []string{"general", "lobby"} {
		if shard := r.shardOf(channel); shard != nil {
			err = errors.Join(err, shard.Sweep(context.Background()))
		}
	}
	return err
}
