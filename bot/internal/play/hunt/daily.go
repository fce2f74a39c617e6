package hunt

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/games/wumpus"
	"arbalest/persistence"
)

// The daily cave is one logic cave a day for a whole server, at which each member has one private attempt.
const (
	DailyBoard view.BoardName = "daily"
	DailyPrize                = 25 * credit.One

	DailyLeastPar, DailyMostPar = 8, 14
	// MaxDailyWalks keeps an attempt's marks to what a card can hold. The arrow may still be shot after it.
	MaxDailyWalks = 99
)

const (
	CaveClosed     host.Code = "cave_closed"     // sets Text to the cave's number
	CaveNotOpen    host.Code = "cave_not_open"   // sets Until. The clock was set back to a day whose cave has been revealed
	CaveStillOpen  host.Code = "cave_still_open" // sets Until
	NoAttempt      host.Code = "no_attempt"
	AttemptMovedOn host.Code = "attempt_moved_on"
	AttemptErased  host.Code = "attempt_erased" // sets Until
	DailyTooTired  host.Code = "daily_too_tired"
)

var errNoCaveDrawn = errors.New("the day has no cave yet, and none was drawn")

// EnterDaily starts the actor's attempt at today's cave, or shows the one that they have.
// For the day's first player it searches for the cave beforehand, so that no other action waits for the search.
func EnterDaily(ctx context.Context, h *host.Host, actor host.Actor) (Attempt, error) {
	enter := func(drawn *drawnCave) (*storedAttempt, error) {
		return host.Act(ctx, h, actor, func(a *host.Action) (*storedAttempt, error) { return enterDaily(a, drawn) })
	}
	stored, err := enter(nil)
	if errors.Is(err, errNoCaveDrawn) {
		var drawn *drawnCave
		if drawn, err = drawDaily(h); err == nil {
			stored, err = enter(drawn)
		}
	}
	if err != nil {
		return Attempt{}, err
	}
	return stored.viewWithRank(ctx, h, host.Latest), nil
}

func enterDaily(a *host.Action, drawn *drawnCave) (*storedAttempt, error) {
	if err := a.CheckAllowed(Rules.Switch); err != nil {
		return nil, err
	}
	if _, err := a.Account(a.Actor.Member); err != nil {
		return nil, err
	}
	cave, err := a.Tx.LatestDailyCave(a.Actor.Guild)
	if err == nil && !isOfToday(cave, a.Today()) {
		cave, err = addCave(a, cave, drawn)
	}
	if err != nil {
		return nil, err
	}
	if !isOpen(cave, a.Cause.At) {
		return nil, &host.Refusal{Code: CaveNotOpen, Until: cave.Ends}
	}
	if _, err = a.Tx.DailyAttempt(cave, a.Actor.Member.ID); errors.Is(err, persistence.ErrNotFound) {
		err = addAttempt(a, cave)
	}
	if err != nil {
		return nil, err
	}
	return loadAttempt(&a.Tx.Reader, cave, a.Actor.Member)
}

func addAttempt(a *host.Action, cave persistence.DailyCave) error {
	user := a.Actor.Member.ID
	// An attempt of today's would have been deleted with the member's data.
	if erased, err := a.ErasedToday(user); err != nil {
		return err
	} else if erased {
		return &host.Refusal{Code: AttemptErased, Until: cave.Ends}
	}
	totals, err := a.Tx.DailyRecord(cave.Guild, user)
	if err != nil {
		return err
	}
	totals.Played++
	if err := a.Tx.SetDailyRecord(cave.Guild, user, totals); err != nil {
		return err
	}
	return a.Tx.SetDailyAttempt(persistence.DailyAttempt{Guild: cave.Guild, User: user, Cave: cave.Number, Channel: a.Actor.Channel, Started: a.Cause.At, Moves: "[]"})
}

// DailyTurn is the cave and the turn that a button was made for. The attempt is that of whoever presses.
type DailyTurn struct {
	Cave int
	Turn int // or host.Latest, where the button does not move
}

// MoveDaily walks or shoots in the actor's attempt.
func MoveDaily(ctx context.Context, h *host.Host, actor host.Actor, at DailyTurn, move wumpus.Move) (Attempt, error) {
	// A last move is ranked by its review, which is too slow for the transaction. So the move is tried on a copy first.
	// The transaction gives every refusal, and an attempt that is still at the same turn has the same moves.
	var tried *view.Attempt
	before, readErr := readAttempt(ctx, h, actor, at.Cave)
	if readErr == nil && before.play(at.Turn, move) == nil {
		tried = new(before.result())
	}
	stored, err := host.Act(ctx, h, actor, func(a *host.Action) (*storedAttempt, error) {
		stored, err := findAttempt(&a.Tx.Reader, actor, at.Cave)
		if err != nil {
			return nil, err
		}
		if !isOpen(stored.cave, a.Cause.At) {
			return nil, &host.Refusal{Code: CaveClosed, Text: strconv.Itoa(at.Cave)}
		}
		if err := stored.play(at.Turn, move); err != nil {
			return nil, err
		}
		if tried == nil {
			return nil, cmp.Or[error](readErr, &host.Refusal{Code: AttemptMovedOn})
		}
		return stored.save(a, *tried)
	})
	if err != nil {
		return Attempt{}, err
	}
	return stored.viewWithRank(ctx, h, host.Latest), nil
}

// ShowDaily shows the actor's own attempt. It shows an earlier turn only of an attempt that is over.
func ShowDaily(ctx context.Context, h *host.Host, actor host.Actor, at DailyTurn) (Attempt, error) {
	stored, err := readAttempt(ctx, h, actor, at.Cave)
	switch {
	case err != nil:
		return Attempt{}, err
	case at.Turn != host.Latest && stored.closing() == "":
		return Attempt{}, &host.Refusal{Code: NotOver}
	case at.Turn < host.Latest || at.Turn > len(stored.replay.Turns):
		return Attempt{}, &host.Refusal{Code: host.UnknownGame}
	}
	return stored.viewWithRank(ctx, h, at.Turn), nil
}

func readAttempt(ctx context.Context, h *host.Host, actor host.Actor, number int) (*storedAttempt, error) {
	return host.Read(ctx, h, func(r *persistence.Reader) (*storedAttempt, error) { return findAttempt(r, actor, number) })
}
