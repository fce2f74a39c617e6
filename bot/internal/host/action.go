package host

import (
	"context"
	"errors"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

// Action is one transaction in progress. Act makes it, and hands it to the function that does the work.
type Action struct {
	*Host
	Tx       *persistence.Tx
	Actor    Actor
	Cause    persistence.Cause // what the ledger records of this action
	Settings Settings

	guild        persistence.Guild
	notice       Notice   // sent if the action commits
	otherNotices []Notice // one for each further match that the action closed
}

// RedrawMessage asks for the match's message in Discord to be redrawn. Call it when the reply to this action will not show the change.
func (a *Action) RedrawMessage() { a.notice.NeedsRedraw = true }

// NoteBigWin tells the watch page and the narrator of a big win, once the action has committed.
func (a *Action) NoteBigWin(number int64) { a.notice.BigWin = number }

func (a *Action) notices() []Notice { return append(a.otherNotices, a.notice) }

// markStaleMessages stores each pending redraw with the change itself, so that a restart cannot lose the redraw.
func (a *Action) markStaleMessages() error {
	for _, notice := range a.notices() {
		if notice.NeedsRedraw && notice.Match != "" {
			if err := a.Tx.MarkMessageStale(notice.Match); err != nil {
				return err
			}
		}
	}
	return nil
}

// Act runs do in one transaction, at most once for the actor's Source, and then tells the listeners.
// If it fails, nothing has changed, unless the refusal is Uncertain.
func Act[Result any](ctx context.Context, h *Host, actor Actor, do func(*Action) (Result, error)) (Result, error) {
	return ActWithPrefetch(ctx, h, actor, persistence.Prefetch{}, do)
}

// ActWithPrefetch is Act for a frequent action, which names the rows that it reads besides those that every action does.
func ActWithPrefetch[Result any](ctx context.Context, h *Host, actor Actor, prefetch persistence.Prefetch, do func(*Action) (Result, error)) (Result, error) {
	prefetch.Guild, prefetch.Key, prefetch.Account = true, storedKey(actor.Guild, actor.Source), actor.Member.ID
	var (
		result Result
		a      = &Action{Host: h, Actor: actor, notice: Notice{Guild: actor.Guild, Channel: actor.Channel, NeedsRedraw: actor.RepliesPrivately}}
	)
	err := h.store.WriteWithPrefetch(ctx, actor.Guild, prefetch, func(tx *persistence.Tx) (err error) {
		// The clock is read inside the transaction, so the ledger's times never run backwards.
		a.Tx, a.Cause = tx, persistence.Cause{Guild: actor.Guild, At: h.now(), Actor: actor.Member.ID, Source: actor.Source}
		if err := a.begin(); err != nil {
			return err
		}
		if result, err = do(a); err != nil {
			return err
		}
		if actor.Rehearsal {
			return a.endRehearsal()
		}
		return a.markStaleMessages()
	})
	if err != nil {
		var none Result
		return none, h.refuseDamaged(ctx, h.noteOutage(refuseDatabaseError(err)))
	}
	if actor.Admission != nil {
		*actor.Admission = Admission{Done: true, Settings: a.Settings}
	}
	for _, notice := range a.notices() {
		h.listeners.Notify(notice)
	}
	return result, nil
}

// Apply is Act for an action that has no result.
func (h *Host) Apply(ctx context.Context, actor Actor, do func(*Action) error) error {
	_, err := Act(ctx, h, actor, func(a *Action) (struct{}, error) { return struct{}{}, do(a) })
	return err
}

// begin is the steps that come before every action's own work.
func (a *Action) begin() error {
	if err := a.loadGuild(); err != nil {
		return err
	}
	if a.Actor.Admission != nil { // before the keys are stored, which would make a new server look used
		if err := a.admit(a.Actor); err != nil {
			return err
		}
	}
	if a.Actor.Member.ID != 0 { // the bot's own actions must not bring back the row of a server that was wiped
		if err := a.followTimeZone(); err != nil {
			return err
		}
	}
	if err := a.claimKey(a.Actor.Source, Redelivered); err != nil {
		return err
	}
	if err := a.claimKey(a.Actor.Once, Repeated); err != nil || a.Actor.Member.ID == 0 || a.Actor.EvenIfBanned {
		return err
	}
	return a.CheckNotBanned(a.Actor.Member)
}

// loadGuild reads the server's settings and season. It refuses members, but not the bot itself, while the server is paused.
func (a *Action) loadGuild() (err error) {
	if a.guild, err = a.Tx.Guild(a.Actor.Guild); err != nil {
		return err
	}
	a.Settings = a.settingsOf(a.guild)
	if a.Actor.Member.ID == 0 {
		return nil
	}
	if a.guild.Removed {
		// A server can have the commands without the bot. Each action there restarts the RemovalGrace, so its data is kept.
		if err := a.Tx.SetRemoved(a.guild.ID, a.Cause.At); err != nil {
			return err
		}
	}
	return a.checkUnpaused()
}

func (a *Action) checkUnpaused() error {
	switch a.guild.Pause {
	case persistence.NewSeason:
		return &Refusal{Code: SeasonEnding}
	case persistence.BeingWiped:
		return &Refusal{Code: BeingWiped}
	default:
		return nil
	}
}

// saveGuild stores the server's row, and brings the action's settings up to date with it.
func (a *Action) saveGuild() error {
	a.Settings = a.settingsOf(a.guild)
	return a.Tx.SetGuild(a.guild)
}

// claimKey takes an idempotency key, and refuses with ifTaken if an earlier action has it.
func (a *Action) claimKey(key string, ifTaken Code) error {
	if key == "" {
		return nil
	}
	err := a.Tx.Claim(storedKey(a.Actor.Guild, key).Guild, key, a.Cause.At)
	if errors.Is(err, persistence.ErrRepeated) {
		return &Refusal{Code: ifTaken}
	}
	return err
}

func (h *Host) write(ctx context.Context, guild id.Guild, do func(*persistence.Tx) error) error {
	return h.noteOutage(refuseDatabaseError(h.store.Write(ctx, guild, do)))
}
