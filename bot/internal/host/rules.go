package host

import (
	"context"
	"errors"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// Rules starts, finds and shows the matches of one game. M is the game's loaded match, and V its view.
type Rules[M LoadedMatch[V], V view.Match] struct {
	Info
	load    Loader[M]
	timeOut func(M, *Action) error
	ban     func(M, *Action, id.User) error // nil leaves the match as it is
}

func NewRules[M LoadedMatch[V], V view.Match](info Info, load Loader[M]) Rules[M, V] {
	return Rules[M, V]{Info: info, load: load, timeOut: closeAsIdle[M, V]}
}

// Game is the entry for the host's list.
func (rules Rules[M, V]) Game() Game {
	return Game{
		Info: rules.Info,
		load: func(r *persistence.Reader, m *persistence.Match) (LoadedMatch[view.Match], error) {
			loaded, err := rules.load(r, m)
			return anyMatch[V]{loaded}, err
		},
		timeOut: func(a *Action, m *persistence.Match) error {
			loaded, err := rules.load(&a.Tx.Reader, m)
			if err != nil {
				return err
			}
			return rules.timeOut(loaded, a)
		},
		ban: func(a *Action, m *persistence.Match, banned id.User) error {
			loaded, err := rules.load(&a.Tx.Reader, m)
			if err != nil || rules.ban == nil {
				return err
			}
			return rules.ban(loaded, a, banned)
		},
	}
}

// Start stores a match with a new seed in the actor's channel, and loads it. Its settings are stored as JSON.
func (rules Rules[M, V]) Start(a *Action, settings any) (none M, _ error) {
	origin, err := a.NewOrigin()
	if err != nil {
		return none, err
	}
	m, err := a.AddMatch(a.Actor.Member, rules.Info, origin, settings)
	if err != nil {
		return none, err
	}
	return rules.load(&a.Tx.Reader, m)
}

// Play runs one action on the target match, and shows the match afterwards.
func (rules Rules[M, V]) Play(ctx context.Context, h *Host, actor Actor, target Target, do func(*Action, M) error) (V, error) {
	return Act(ctx, h, actor, func(a *Action) (none V, _ error) {
		m, loaded, err := rules.find(&a.Tx.Reader, actor, target)
		if err != nil {
			return none, err
		}
		if err := do(a, loaded); err != nil {
			return none, err
		}
		return loaded.View(&a.Tx.Reader, m.Turn)
	})
}

// Show shows the target match as it stands.
func (rules Rules[M, V]) Show(ctx context.Context, h *Host, actor Actor, target Target) (V, error) {
	return Read(ctx, h, func(r *persistence.Reader) (none V, _ error) {
		m, loaded, err := rules.find(r, actor, target)
		if err != nil {
			return none, err
		}
		return loaded.View(r, m.Turn)
	})
}

// Find loads the target match. It refuses a button from an earlier turn, or from a match that is over.
func (rules Rules[M, V]) Find(r *persistence.Reader, actor Actor, target Target) (M, error) {
	_, loaded, err := rules.find(r, actor, target)
	return loaded, err
}

func (rules Rules[M, V]) find(r *persistence.Reader, actor Actor, target Target) (_ *persistence.Match, none M, _ error) {
	m, err := rules.ReadMatch(r, actor, target.Match)
	if err != nil {
		return nil, none, err
	}
	loaded, err := rules.load(r, m)
	if err != nil {
		return nil, none, err
	}
	if m.Closing == "" && (target.Match == "" || target.Turn == m.Turn || target.Turn == Latest) {
		return m, loaded, nil
	}
	current, err := loaded.View(r, m.Turn)
	switch {
	case err != nil:
		return nil, none, err
	case m.Closing != "":
		return nil, none, &Refusal{Code: Ended, Current: current}
	default:
		return nil, none, &Refusal{Code: Stale, Current: current}
	}
}

// ReadMatch reads one of the game's matches in the actor's channel, open or closed. With no id it reads the open one.
func (info Info) ReadMatch(r *persistence.Reader, actor Actor, match id.Match) (*persistence.Match, error) {
	if match == "" {
		m, err := info.inChannel(r, actor)
		if err == nil && m.Kind != string(info.Kind) {
			return nil, &Refusal{Code: info.RivalRunning}
		}
		return &m, RefuseMissing(err, info.NoMatch)
	}
	m, err := r.Match(actor.Guild, match)
	// A rematch that has moved to a thread still refers to the match before it.
	inReach := m.Channel == actor.Channel || m.Channel == actor.AskedIn && m.Closing != ""
	if err == nil && (!inReach || m.Kind != string(info.Kind)) {
		return nil, &Refusal{Code: UnknownGame}
	}
	return &m, RefuseMissing(err, UnknownGame)
}

// ShowWithRival shows the open match in the actor's channel, whether it is of this game or of its rival.
func (info Info) ShowWithRival(ctx context.Context, h *Host, actor Actor) (view.Match, error) {
	return Read(ctx, h, func(r *persistence.Reader) (view.Match, error) {
		m, err := info.inChannel(r, actor)
		if err != nil {
			return nil, RefuseMissing(err, info.NoMatch)
		}
		return h.show(r, m, m.Turn)
	})
}

// inChannel is the open match of this game, or of its rival, in the actor's channel.
func (info Info) inChannel(r *persistence.Reader, actor Actor) (persistence.Match, error) {
	m, err := r.OpenMatch(actor.Guild, actor.Channel, string(info.Kind))
	if info.Rival != "" && errors.Is(err, persistence.ErrNotFound) {
		return r.OpenMatch(actor.Guild, actor.Channel, string(info.Rival))
	}
	return m, err
}
