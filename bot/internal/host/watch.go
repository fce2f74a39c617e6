package host

import (
	"context"
	"slices"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

// maxWatches bounds the edits that one server's play can cause.
const maxWatches = 15

// Watch is a leaderboard message that keeps itself current.
type Watch = persistence.Watch

// Watches lists a server's watches.
func (h *Host) Watches(ctx context.Context, guild id.Guild) ([]Watch, error) {
	return look(ctx, h, func(r *persistence.Reader) ([]Watch, error) { return r.Watches(guild) })
}

// WatchedGuilds lists the shard's servers that have a watch.
func (s *Shard) WatchedGuilds(ctx context.Context) ([]id.Guild, error) {
	return s.guilds(ctx, (*persistence.Reader).WatchedGuilds)
}

// StartWatch stores a watch, and returns the message that it replaces, or 0.
func (h *Host) StartWatch(ctx context.Context, actor Actor, w Watch) (id.Message, error) {
	return act(ctx, h, actor, func(a *action) (replaced id.Message, _ error) {
		watches, err := a.tx.Watches(w.Guild)
		if err != nil {
			return 0, err
		}
		if i := slices.IndexFunc(watches, func(old Watch) bool { return old.Channel == w.Channel && old.Board == w.Board }); i >= 0 {
			replaced = watches[i].Message
		} else if len(watches) >= maxWatches {
			return 0, &Refusal{Code: TooManyWatches}
		}
		return replaced, a.tx.SetWatch(w)
	})
}

// NoteWatch remembers what a watch's message now says, so that a restart causes no edit.
func (h *Host) NoteWatch(ctx context.Context, w Watch) error {
	return h.write(ctx, w.Guild, func(tx *persistence.Tx) error { return tx.SetWatchShown(w) })
}

func (h *Host) EndWatch(ctx context.Context, w Watch) error {
	return h.write(ctx, w.Guild, func(tx *persistence.Tx) error { return tx.DeleteWatch(w) })
}
