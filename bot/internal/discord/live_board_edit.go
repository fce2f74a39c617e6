package discord

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"time"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
)

const (
	betweenEdits  = 4 * time.Second
	editWithin    = 10 * time.Second
	betweenChecks = 500 * time.Millisecond
	// Discord allows few edits of messages over an hour old, and does not always say how few.
	afterTooManyEdits = time.Minute
)

// redraw edits a live board's message if the standings have changed.
func (lb *liveBoards) redraw(ctx context.Context, key liveBoardKey) (time.Duration, error) {
	stored, err := lb.bot.host.LiveBoards(ctx, key.guild)
	if err != nil {
		return 0, err
	}
	same := func(live host.LiveBoard) bool { return keyOf(live) == key }
	i := slices.IndexFunc(stored, same)
	if i < 0 {
		return 0, lb.editEnded(ctx, key)
	}
	live := stored[i]
	if settings, err := lb.bot.host.Settings(ctx, key.guild); err != nil {
		return 0, err
	} else if lb.bot.host.CheckBoard(settings, key.board) != nil { // betting is off, and the message would advertise it
		_ = lb.bot.rest.Delete(ctx, key.channel, key.message) // it may be gone already
		_, err := lb.end(ctx, key.guild, same)
		return 0, err
	}
	m, err := lb.draw(ctx, key)
	if err != nil || digest(m) == live.Shown {
		return betweenChecks, err
	}
	// A shutdown waits until the edit is made and recorded. Otherwise the next start would repeat it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), editWithin)
	defer cancel()
	switch err := lb.bot.rest.Edit(ctx, key.channel, key.message, m); {
	case rest.Unreachable(err):
		if _, err := lb.end(ctx, key.guild, same); err != nil {
			return 0, err
		}
		lb.bot.log.Info("a live leaderboard has ended", "channel", key.channel, "board", key.board, "cause", err)
		return 0, nil
	case rest.Is(err, rest.ThreadArchived):
		return afterTooManyEdits, nil // unarchiving the thread sends an event, which marks the board again
	case rest.Is(err, rest.TooManyEdits):
		return afterTooManyEdits, err
	case err != nil:
		return 0, err
	}
	lb.bot.metrics.boardEdits.Inc()
	live.Shown = digest(m)
	return betweenEdits, lb.bot.host.NoteLiveBoard(ctx, live)
}

func (lb *liveBoards) draw(ctx context.Context, key liveBoardKey) (rest.Message, error) {
	board, err := lb.bot.Board(ctx, key.guild, key.board, 0, 0)
	if err != nil {
		return rest.Message{}, err
	}
	page, err := lb.bot.host.Page(ctx, key.guild)
	if host.Refused(err, host.PageOff) {
		err = nil
	}
	return lb.bot.RendererIn(ctx, key.guild, key.channel).LiveBoard(board, page), err
}

// showEnded has the message of a live board say that it has ended, after any edit that is under way.
func (lb *liveBoards) showEnded(live host.LiveBoard) {
	lb.justEnded.Store(keyOf(live), true)
	lb.stale.mark(keyOf(live))
}

func (lb *liveBoards) editEnded(ctx context.Context, key liveBoardKey) error {
	if _, ended := lb.justEnded.LoadAndDelete(key); !ended {
		return nil // its message is gone
	}
	board, err := lb.bot.host.Board(ctx, key.guild, key.board, 0, 0)
	if err != nil {
		return err
	}
	err = lb.bot.rest.Edit(ctx, key.channel, key.message, lb.bot.RendererIn(ctx, key.guild, key.channel).EndedLiveBoard(board))
	if !rest.Temporary(err) {
		return nil
	}
	lb.justEnded.Store(key, true)
	return err
}

func digest(m rest.Message) string {
	encoded, _ := json.Marshal(m) // plain data always encodes
	sum := sha256.Sum256(encoded)
	return hex.EncodeToString(sum[:16])
}
