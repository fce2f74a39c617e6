package discord

import (
	"context"
	"slices"
	"sync"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// Nothing tells the bot that a member left, so quiet boards are looked at too.
const lookAnyway = 10 * time.Minute

// Above these bits a Discord id is a time in milliseconds, which is evenly spread.
const timestampShift = 22

// watches keeps leaderboard messages current.
type watches struct {
	bot     *Bot
	behind  *merger[watchKey]
	retired sync.Map // of watchKey: ended, but the message does not say so yet

	reloading sync.Mutex // held around a read, so that an older answer cannot replace a newer one

	mu      sync.RWMutex
	byGuild map[id.Guild][]watchKey // a copy of the database, because every spin asks
}

// watchKey is a watch without what its message says.
type watchKey struct {
	guild   id.Guild
	channel id.Channel
	board   view.BoardName
	message id.Message
}

func keyOf(w host.Watch) watchKey {
	return watchKey{w.Guild, w.Channel, view.BoardName(w.Board), w.Message}
}

func newWatches(bot *Bot) *watches {
	ws := &watches{bot: bot, byGuild: map[id.Guild][]watchKey{}}
	ws.behind = newMerger(bot.log, ws.catchUp)
	return ws
}

// loadOrWait outlasts an outage of the database.
func (ws *watches) loadOrWait(ctx context.Context) {
	for wait := firstRetry; ; wait = min(2*wait, time.Minute) {
		err := ws.load(ctx)
		if err == nil || ctx.Err() != nil {
			return
		}
		ws.bot.log.Warn("cannot read the live leaderboards; trying again", "cause", err)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

func (ws *watches) load(ctx context.Context) error {
	guilds, err := ws.bot.host.WatchedGuilds(ctx)
	for _, guild := range guilds {
		if err := ws.reload(ctx, guild); err != nil {
			return err
		}
	}
	return err
}

func (ws *watches) reload(ctx context.Context, guild id.Guild) error {
	ws.reloading.Lock()
	defer ws.reloading.Unlock()
	stored, err := ws.bot.host.Watches(ctx, guild)
	if err != nil {
		return err
	}
	ws.mu.Lock() // only now, because the gateway and every action wait for it
	defer ws.mu.Unlock()
	delete(ws.byGuild, guild)
	for _, w := range stored {
		ws.byGuild[guild] = append(ws.byGuild[guild], keyOf(w))
	}
	return nil
}

// run gives each server its own moment of the interval, because the gateway takes only about one question a second.
func (ws *watches) run(ctx context.Context) {
	const moments = uint64(lookAnyway / time.Second)
	var moment uint64
	ws.behind.runWith(ctx, time.Second, func() {
		moment = (moment + 1) % moments
		ws.mu.RLock()
		defer ws.mu.RUnlock()
		for guild, keys := range ws.byGuild {
			if uint64(guild>>timestampShift)%moments != moment {
				continue
			}
			for _, key := range keys {
				ws.behind.mark(key)
			}
		}
	})
}

// refresh has each of a server's watches looked at soon.
func (ws *watches) refresh(guild id.Guild) {
	ws.mu.RLock()
	defer ws.mu.RUnlock()
	for _, key := range ws.byGuild[guild] {
		ws.behind.mark(key)
	}
}

// start posts a watch's message, in place of any that the channel has for that board.
func (ws *watches) start(ctx context.Context, actor host.Actor, w host.Watch) error {
	m, err := ws.draw(ctx, keyOf(w))
	if err != nil {
		return err
	}
	w.Shown = digest(m)
	if w.Message, err = ws.bot.rest.Post(ctx, w.Channel, m); err != nil {
		return err
	}
	surplus, err := ws.bot.host.StartWatch(ctx, actor, w)
	if err != nil {
		surplus = w.Message
	}
	if surplus != 0 {
		_ = ws.bot.rest.Delete(ctx, w.Channel, surplus) // it may be gone already
	}
	if err != nil {
		return err
	}
	defer ws.refresh(w.Guild) // the board may have changed since it was drawn
	return ws.reload(ctx, w.Guild)
}

// end stops the chosen watches and returns them.
func (ws *watches) end(ctx context.Context, guild id.Guild, chosen func(host.Watch) bool) ([]host.Watch, error) {
	stored, err := ws.bot.host.Watches(ctx, guild)
	if err != nil {
		return nil, err
	}
	stored = slices.DeleteFunc(stored, func(w host.Watch) bool { return !chosen(w) })
	for _, w := range stored {
		if err := ws.bot.host.EndWatch(ctx, w); err != nil {
			return nil, err
		}
	}
	return stored, ws.reload(ctx, guild)
}
