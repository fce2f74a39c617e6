package host

import (
	"context"
	"errors"
	"fmt"
	"time"

	"arbalest/bot/internal/record"
	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// IdleLimit is how long a match may go without a move.
const IdleLimit = 15 * time.Minute

// Target is the match and turn that a control was made for.
// The zero Target means whatever the channel holds now, as a typed command does.
type Target struct {
	Match id.Match
	Turn  int // or Latest, for a control that suits every turn
}

// Latest is the turn of a match as it stands.
const Latest = -1

// game is a stored match, rebuilt.
type game interface {
	// view shows the match as it stood after the given turn.
	view(r *persistence.Reader, turn int) (view.Match, error)
	// close ends the match and settles whatever rides on it.
	close(a *action, why view.Closing) error
}

// kind is what the shared steps need to know of one game.
type kind struct {
	name    view.Kind
	game    Game
	rules   int
	absent  Code // there is none in the channel
	running Code // there is one already

	rival    view.Kind // if set, a channel cannot hold both
	mistaken Code      // the channel holds the rival instead
}

func rebuild(r *persistence.Reader, m persistence.Match) (game, error) {
	switch view.Kind(m.Kind) {
	case view.KindHunt:
		return rebuildHunt(r, m)
	case view.KindBattle:
		return rebuildBattle(m)
	case view.KindDuel:
		return rebuildDuel(r, m)
	default:
		return nil, fmt.Errorf("match %s is of the unknown kind %q", m.ID, m.Kind)
	}
}

func show(r *persistence.Reader, m persistence.Match, turn int) (view.Match, error) {
	g, err := rebuild(r, m)
	if err != nil {
		return nil, err
	}
	return g.view(r, turn)
}

// find takes the match that the actor means, and refuses a control that is out of date.
func (k kind) find(r *persistence.Reader, actor Actor, target Target) (persistence.Match, error) {
	if target.Match == "" {
		m, err := k.occupant(r, actor)
		if err == nil && m.Kind != string(k.name) {
			return m, &Refusal{Code: k.mistaken}
		}
		return m, refuseMissing(err, k.absent)
	}
	m, err := k.named(r, actor, target.Match)
	if err != nil || m.Closing == "" && (target.Turn == m.Turn || target.Turn == Latest) {
		return m, err
	}
	current, err := show(r, m, m.Turn)
	if err != nil {
		return m, err
	}
	if m.Closing != "" {
		return m, &Refusal{Code: Ended, Current: current}
	}
	return m, &Refusal{Code: Stale, Current: current}
}

// named takes a match of the actor's channel, open or closed.
func (k kind) named(r *persistence.Reader, actor Actor, match id.Match) (persistence.Match, error) {
	m, err := r.Match(actor.Guild, match)
	if err == nil && (m.Channel != actor.Channel || m.Kind != string(k.name)) {
		return m, &Refusal{Code: UnknownGame}
	}
	return m, refuseMissing(err, UnknownGame)
}

// occupant is the open match that has this kind's place in the actor's channel.
func (k kind) occupant(r *persistence.Reader, actor Actor) (persistence.Match, error) {
	m, err := r.OpenMatch(actor.Guild, actor.Channel, string(k.name))
	if k.rival != "" && errors.Is(err, persistence.ErrNotFound) {
		return r.OpenMatch(actor.Guild, actor.Channel, string(k.rival))
	}
	return m, err
}

// save stores a match's progress and starts its idle time again.
func (a *action) save(m *persistence.Match) error {
	m.Moved, m.Due = a.cause.At, a.cause.At.Add(IdleLimit)
	a.notice.Match = m.ID
	return a.tx.SaveMatch(m)
}

func origin(m persistence.Match) record.Origin { return record.Origin{ID: m.ID, Seed: m.Seed} }

// gameView is the only place where a match's seed leaves the host, and only once it is closed.
func gameView(r *persistence.Reader, m persistence.Match, turn int, file func() []byte) (view.Game, error) {
	starter, err := memberOf(r, m.Guild, m.Starter)
	g := view.Game{
		ID: m.ID, Guild: m.Guild, Channel: m.Channel, Message: m.Message,
		Starter: starter, Started: m.Started, Turn: turn, SeedHash: m.Seed.Hash(),
	}
	if m.Closing != "" && turn == m.Turn {
		g.Closing = view.Closing(m.Closing)
		g.Proof = &view.Proof{Seed: m.Seed.Reveal(), Record: file()}
	}
	return g, err
}

// NoteMessage remembers the message that shows a match, so that timers and bets can update it.
func (h *Host) NoteMessage(ctx context.Context, guild id.Guild, match id.Match, message id.Message) error {
	return unlessDiskIsFull(h.write(ctx, guild, func(tx *persistence.Tx) error { return tx.SetMatchMessage(guild, match, message) }))
}
