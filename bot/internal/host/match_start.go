package host

import (
	"encoding/json"
	"errors"

	"arbalest/bot/internal/record"
	"arbalest/games/fair"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

type matchSettings interface {
	record.HuntSettings | record.BattleSettings | record.DuelSettings
}

// begin stores a new match in the actor's channel.
func begin[Settings matchSettings](a *action, k kind, settings Settings) (persistence.Match, error) {
	from, err := a.newOrigin()
	if err != nil {
		return persistence.Match{}, err
	}
	return beginFrom(a, k, from, settings)
}

func (h *Host) newOrigin() (from record.Origin, err error) {
	if from.ID, err = id.NewMatch(h.entropy); err == nil {
		from.Seed, err = fair.NewSeed(h.entropy)
	}
	return from, err
}

func beginFrom[Settings matchSettings](a *action, k kind, from record.Origin, settings Settings) (persistence.Match, error) {
	if err := a.checkAllowed(k.game); err != nil {
		return persistence.Match{}, err
	}
	if err := a.checkFree(k); err != nil {
		return persistence.Match{}, err
	}
	if _, err := a.account(a.actor.Member); err != nil {
		return persistence.Match{}, err
	}
	encoded, err := json.Marshal(settings)
	if err != nil {
		return persistence.Match{}, err
	}
	m := persistence.Match{
		ID: from.ID, Seed: from.Seed,
		Guild: a.actor.Guild, Channel: a.actor.Channel, Kind: string(k.name), Starter: a.actor.Member.ID,
		Season: a.guild.Season, Rules: k.rules, Settings: string(encoded),
		Started: a.cause.At, Moved: a.cause.At, Due: a.cause.At.Add(IdleLimit),
	}
	a.notice.Match = m.ID
	return m, a.tx.AddMatch(m)
}

func (a *action) checkFree(k kind) error {
	m, err := k.occupant(&a.tx.Reader, a.actor)
	switch {
	case errors.Is(err, persistence.ErrNotFound):
		return nil
	case err != nil:
		return err
	}
	return a.refuseNaming(m.Starter, Refusal{Code: k.running})
}
