package host

import (
	"context"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

const (
	NoNarrator      Code = "no_narrator"
	NotYourNarrator Code = "not_your_narrator"
)

// Narrator is a request for one channel's games to be narrated in a voice channel.
type Narrator = persistence.Narrator

// Narrator finds a server's narrator, or refuses with NoNarrator.
func (h *Host) Narrator(ctx context.Context, guild id.Guild) (Narrator, error) {
	n, err := Read(ctx, h, func(r *persistence.Reader) (Narrator, error) { return r.Narrator(guild) })
	return n, RefuseMissing(err, NoNarrator)
}

// NarratedGuilds lists the shard's servers that have a narrator.
func (s *ShardHost) NarratedGuilds(ctx context.Context) ([]id.Guild, error) {
	return s.guilds(ctx, (*persistence.Reader).NarratedGuilds)
}

// CallNarrator starts narrating the actor's channel in the voice channel n.Voice. It reports false if that is already so.
// The caller checks that the actor could join that channel, and sets n.MayTakeFloor.
func (h *Host) CallNarrator(ctx context.Context, actor Actor, n Narrator, admin bool) (bool, error) {
	n.Guild, n.Text, n.Starter, n.Source = actor.Guild, actor.Channel, actor.Member.ID, actor.Source
	return Act(ctx, h, actor, func(a *Action) (bool, error) {
		switch old, err := a.ownNarrator(admin); {
		case old.Text == actor.Channel && old.Voice == n.Voice:
			return false, nil
		case err != nil && !Refused(err, NoNarrator):
			return false, err
		}
		a.notice.Narrator = true
		return true, a.Tx.SetNarrator(n)
	})
}

// DismissNarrator ends the server's narrator, from any channel.
func (h *Host) DismissNarrator(ctx context.Context, actor Actor, admin bool) error {
	return h.Apply(ctx, actor, func(a *Action) error {
		n, err := a.ownNarrator(admin)
		if err != nil {
			return err
		}
		return a.endNarrator(n)
	})
}

func (a *Action) endNarrator(n Narrator) error {
	a.notice.Narrator = true
	return a.Tx.DeleteNarrator(n)
}

// ownNarrator finds the server's narrator, and refuses unless the actor called it or is an admin. It returns the narrator even then.
func (a *Action) ownNarrator(admin bool) (Narrator, error) {
	n, err := a.Tx.Narrator(a.Actor.Guild)
	if err == nil && n.Starter != a.Actor.Member.ID && !admin {
		return n, &Refusal{Code: NotYourNarrator}
	}
	return n, RefuseMissing(err, NoNarrator)
}

// NoteNarratorMoved records that a moderator has moved the narrator to n.Voice, or to the audience.
func (h *Host) NoteNarratorMoved(ctx context.Context, n Narrator) error {
	return h.write(ctx, n.Guild, func(tx *persistence.Tx) error { return tx.MoveNarrator(n) })
}

// EndNarrator ends a narrator that cannot go on. If another has been called since, that one stays.
func (h *Host) EndNarrator(ctx context.Context, n Narrator) error {
	return h.Apply(ctx, Actor{Guild: n.Guild}, func(a *Action) error { return a.endNarrator(n) })
}
