package duel

import (
	"context"
	"errors"
	"fmt"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	engine "arbalest/games/battle/duel"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// storedDuel is a duel's rows in the database, with its replay.
type storedDuel struct {
	match  *persistence.Match
	sides  [2]persistence.Duelist
	replay *Replay
}

func load(r *persistence.Reader, m *persistence.Match) (*storedDuel, error) {
	settings, turns, err := host.ReadLog[Settings, Shots](r, m)
	if err != nil {
		return nil, err
	}
	sides, err := r.Duelists(m.ID)
	if errors.Is(err, persistence.ErrNotFound) {
		return nil, host.Damage(m, errors.New("it does not have two sides"))
	} else if err != nil {
		return nil, err
	}
	d := &storedDuel{match: m, sides: sides}
	return d, host.Damage(m, d.rebuild(settings, turns))
}

func (d *storedDuel) rebuild(settings Settings, turns []Shots) (err error) {
	if d.replay, err = NewReplay(host.OriginOf(d.match), d.match.Rules, settings); err != nil {
		return err
	}
	for _, side := range bothSides {
		stored := d.sides[side]
		d.replay.Forfeited[side] = stored.Forfeited
		// These errors leave their causes out, because a cause would name cells, and the error is logged.
		if _, err := engine.ParseCells(stored.Salvo); err != nil {
			return fmt.Errorf("salvo %d cannot be read", side+1)
		}
		if stored.Fleet == "" {
			continue
		}
		if fleet, err := settings.Mode.ParseFleet(stored.Fleet); err != nil || d.replay.Place(side, fleet) != nil {
			return fmt.Errorf("fleet %d cannot be placed", side+1)
		}
	}
	for i, shots := range turns {
		if err := d.replay.Land(shots); err != nil {
			return fmt.Errorf("turn %d: %w", i+1, err)
		}
	}
	return nil
}

// findWithSide loads the target duel, and finds the actor's side in it.
func findWithSide(r *persistence.Reader, actor host.Actor, target host.Target) (*storedDuel, engine.Side, error) {
	d, err := Rules.Find(r, actor, target)
	if err != nil {
		return nil, 0, err
	}
	side, err := d.sideOf(actor.Member.ID)
	return d, side, err
}

func (d *storedDuel) sideOf(user id.User) (engine.Side, error) {
	for _, side := range bothSides {
		if d.sides[side].User == user {
			return side, nil
		}
	}
	return 0, &host.Refusal{Code: Spectator}
}

// actAsPlayer applies one player's action, and shows that player the outcome.
func actAsPlayer(ctx context.Context, h *host.Host, actor host.Actor, target host.Target, do func(*host.Action, *storedDuel, engine.Side) error) (PlayerView, error) {
	return host.Act(ctx, h, actor, func(a *host.Action) (PlayerView, error) {
		d, side, err := findWithSide(&a.Tx.Reader, actor, target)
		if err != nil {
			return PlayerView{}, err
		}
		if err := do(a, d, side); err != nil {
			return PlayerView{}, err
		}
		return d.playerView(&a.Tx.Reader, side)
	})
}

func (d *storedDuel) member(side engine.Side) view.Member {
	return view.Member{ID: d.sides[side].User, Name: d.sides[side].Name, Username: d.sides[side].Username}
}

// vacant reports whether a side is the free place in an open challenge.
func (d *storedDuel) vacant(side engine.Side) bool {
	return d.sides[side].User == 0 && !d.sides[side].Agreed
}

func (d *storedDuel) phase() Phase {
	switch {
	case !d.sides[engine.First].Agreed:
		return Challenging
	case !d.replay.Begun():
		return Placement
	default:
		return Firing
	}
}

// awaits reports whether a side's clock is running. The computer has none: it answers within its opponent's action.
func (d *storedDuel) awaits(side engine.Side) bool {
	switch own := d.sides[side]; d.phase() {
	case Challenging:
		return !own.Agreed
	case Placement:
		return own.Fleet == ""
	default:
		return own.User != 0 && own.Salvo == "" && d.replay.Now().Awaits(side)
	}
}

// restartClock sets a new deadline. Call it only when the duel has advanced for both sides, so that neither can extend the other's time.
func (d *storedDuel) restartClock(at time.Time) {
	d.match.Moved, d.match.Due = at, at.Add(d.replay.Settings.Pace.limit(d.phase()))
}

// save stores the duel without changing its deadline.
func (d *storedDuel) save(a *host.Action) error {
	if err := a.SaveKeepingDeadline(d.match); err != nil {
		return err
	}
	if err := a.Tx.SetDuelists(*d.match, d.sides); err != nil {
		return err
	}
	return a.Await(d.match, d.wait())
}

// leave ends a duel because one side surrenders, declines the challenge or withdraws it.
func (d *storedDuel) leave(a *host.Action, side engine.Side) error {
	switch {
	case d.phase() != Challenging:
		d.forfeit(side)
		return d.Close(a, view.Quit)
	case d.awaits(side):
		return d.Close(a, view.Declined)
	default:
		return d.Close(a, view.Withdrawn)
	}
}

func (d *storedDuel) forfeit(side engine.Side) {
	d.sides[side].Forfeited, d.replay.Forfeited[side] = true, true
}

// Close makes whoever ran out of time lose. A duel that is closed with no result returns its stakes and is not rated.
func (d *storedDuel) Close(a *host.Action, why view.Closing) error {
	for _, side := range bothSides {
		if why == view.Idle && d.phase() != Challenging && d.awaits(side) {
			d.forfeit(side)
		}
		d.sides[side].Salvo = "" // it never landed, so nobody learns it
	}
	d.match.Closing, d.match.Moved = string(why), a.Cause.At
	if err := a.SettleStakes(d.match.ID, d.payout); err != nil {
		return err
	}
	if err := d.countResult(a); err != nil {
		return err
	}
	if err := d.rate(a); err != nil {
		return err
	}
	return d.save(a)
}
