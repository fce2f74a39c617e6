package host

import (
	"context"
	"errors"
	"time"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

// action is one transaction in progress.
type action struct {
	*Host
	tx       *persistence.Tx
	actor    Actor
	cause    persistence.Cause
	guild    persistence.Guild
	settings Settings
	notice   Notice   // sent if the action commits
	others   []Notice // of matches that it ended in passing
}

// act applies do once for the actor's source. If it fails, nothing has changed.
func act[Result any](ctx context.Context, h *Host, actor Actor, do func(*action) (Result, error)) (Result, error) {
	var (
		result Result
		a      = &action{Host: h, actor: actor, notice: Notice{Guild: actor.Guild, Channel: actor.Channel}}
	)
	err := h.write(ctx, actor.Guild, func(tx *persistence.Tx) (err error) {
		// The clock is read in the writer's order, so the ledger's times never run backwards.
		a.tx, a.cause = tx, persistence.Cause{Guild: actor.Guild, At: h.now(), Actor: actor.Member.ID, Source: actor.Source}
		if err := a.enter(); err != nil {
			return err
		}
		if err := a.claim(actor.Source, Redelivered); err != nil {
			return err
		}
		if err := a.claim(actor.Once, Repeated); err != nil {
			return err
		}
		result, err = do(a)
		return err
	})
	if err != nil {
		var none Result
		return none, err
	}
	for _, notice := range append(a.others, a.notice) {
		h.listeners.tell(notice)
	}
	return result, nil
}

// apply is act for an action that has nothing to show.
func (h *Host) apply(ctx context.Context, actor Actor, do func(*action) error) error {
	_, err := act(ctx, h, actor, func(a *action) (struct{}, error) { return struct{}{}, do(a) })
	return err
}

// enter reads how the server stands. During a pause only the bot itself acts there.
func (a *action) enter() (err error) {
	if a.guild, err = a.tx.Guild(a.actor.Guild); err != nil {
		return err
	}
	a.settings = a.defaults.with(a.guild.Settings)
	if a.actor.Member.ID == 0 {
		return nil
	}
	if a.guild.Removed {
		// A server can have the commands without the bot. While it plays, its grace keeps starting again.
		if err := a.tx.SetRemoved(a.guild.ID, a.cause.At); err != nil {
			return err
		}
	}
	return a.checkUnpaused()
}

func (a *action) checkUnpaused() error {
	switch a.guild.Pause {
	case persistence.NewSeason:
		return &Refusal{Code: SeasonTurning}
	case persistence.BeingWiped:
		return &Refusal{Code: BeingWiped}
	default:
		return nil
	}
}

func (a *action) tomorrow() time.Time { return a.cause.At.Truncate(24 * time.Hour).Add(24 * time.Hour) }

func (a *action) claim(key string, ifTaken Code) error {
	if key == "" {
		return nil
	}
	err := a.tx.Claim(a.actor.Guild, key, a.cause.At)
	if errors.Is(err, persistence.ErrRepeated) {
		return &Refusal{Code: ifTaken}
	}
	return err
}

func (h *Host) write(ctx context.Context, guild id.Guild, do func(*persistence.Tx) error) error {
	return h.noteOutage(refuseTrouble(h.store.Write(ctx, guild, do)))
}

// look answers a question from one snapshot.
func look[Result any](ctx context.Context, h *Host, ask func(*persistence.Reader) (Result, error)) (Result, error) {
	var result Result
	err := h.store.Read(ctx, func(r *persistence.Reader) (err error) {
		result, err = ask(r)
		return err
	})
	return result, h.noteOutage(refuseTrouble(err))
}
