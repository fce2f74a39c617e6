package shards

import (
	"context"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// This file serves the watch pages, which read games and boards from the database themselves. Everything else is known
// only to a server's owner, so it comes from a shard of this process, or else from a mirror of another process's.

// pageListeners are called when what a watch page shows has changed. They are set before Run.
type pageListeners struct{ channelsChanged, played, crossbowsChanged func(id.Guild) }

func (s *Set) OnChannelsChanged(listener func(id.Guild)) { s.pages.channelsChanged = listener }

func (s *Set) OnRelayed(listener func(id.Guild)) { s.pages.played = listener }

// OnCrossbowsChanged covers the crossbows of this process and those of the servers that it mirrors.
func (s *Set) OnCrossbowsChanged(listener func(id.Guild)) {
	s.pages.crossbowsChanged = listener
	s.Registry.Listen(func(c pairing.View) { listener(c.Guild) })
}

// Follow starts or keeps a mirror of a server that another process has.
func (s *Set) Follow(ctx context.Context, guild id.Guild) {
	if s.exchange == nil || s.Of(guild) != nil {
		return
	}
	select {
	case <-s.mirrors.open(guild, s.exchange, s.pages):
	case <-ctx.Done():
	}
}

func (s *Set) GuildName(guild id.Guild) string {
	if shard := s.Of(guild); shard != nil {
		return shard.Bot.GuildName(guild)
	}
	return s.mirrors.of(guild).Name
}

func (s *Set) Channel(guild id.Guild, which id.Channel) (view.Channel, bool) {
	if shard := s.Of(guild); shard != nil {
		return shard.Bot.Channel(guild, which)
	}
	channel, known := s.mirrors.of(guild).Channels[which]
	return channel, known
}

func (s *Set) Crossbows(guild id.Guild) []pairing.View {
	if s.Of(guild) != nil {
		return s.Registry.InGuild(guild)
	}
	return s.mirrors.of(guild).crossbows
}

// Board does not wait for another process to check who has left. If anyone has, the page is notified as it is of play.
func (s *Set) Board(ctx context.Context, guild id.Guild, name view.BoardName, page int, asker id.User) (view.Board, error) {
	if shard := s.Of(guild); shard != nil {
		return shard.Bot.Board(ctx, guild, name, page, asker)
	}
	board, err := s.Host.Board(ctx, guild, name, page, asker)
	if len(board.Rows) > 0 {
		s.mirrors.requestCheck(guild, boardPage{name, board.Page})
	}
	return board, err
}
