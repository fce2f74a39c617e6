package duel

import (
	"cmp"
	"context"
	"slices"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/record"
	"arbalest/bot/internal/view"
	engine "arbalest/games/battle/duel"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// defaultLevel is how well the computer plays unless a member chooses.
const defaultLevel = Normal

// Terms is what a challenger asks for. The zero Terms is a salvo duel with the computer.
type Terms struct {
	Opponent view.Member // the zero Member is the computer, unless the challenge is open
	Open     bool        // any member may accept
	Mode     engine.Mode
	Stake    int64 // whole credits
	Level    Level
	Pace     Pace
}

// settings checks the terms, except for whether the players can pay the stake, and fills in the defaults.
func (t Terms) settings(challenger id.User) (Settings, error) {
	s := Settings{Mode: cmp.Or(t.Mode, engine.Salvo), Level: t.Level}
	if t.Pace != Live { // settings leave the usual pace out, as those of earlier releases do
		s.Pace = t.Pace
	}
	switch computer := t.Opponent.ID == 0 && !t.Open; {
	case !slices.Contains(engine.AllModes(), s.Mode):
		return s, &host.Refusal{Code: host.UnknownChoice, Text: string(s.Mode)}
	case s.Level != "" && !s.Level.Valid():
		return s, &host.Refusal{Code: host.UnknownChoice, Text: string(s.Level)}
	case s.Pace != "" && s.Pace != Slow:
		return s, &host.Refusal{Code: host.UnknownChoice, Text: string(s.Pace)}
	case t.Open && t.Opponent.ID != 0:
		return s, &host.Refusal{Code: OpenWithOpponent}
	case t.Opponent.ID < 0: // a rematch with someone who has deleted their data
		return s, &host.Refusal{Code: host.NotAMember}
	case t.Opponent.ID == challenger:
		return s, &host.Refusal{Code: DuelWithSelf}
	case computer && t.Stake != 0:
		return s, &host.Refusal{Code: StakeWithComputer}
	case computer:
		s.Level = cmp.Or(s.Level, defaultLevel)
	case s.Level != "":
		return s, &host.Refusal{Code: LevelWithMember}
	}
	return s, nil
}

// Challenge begins a duel in the actor's channel. The challenged member takes the first side, which opens a classic duel.
func Challenge(ctx context.Context, h *host.Host, actor host.Actor, terms Terms) (View, error) {
	settings, err := terms.settings(actor.Member.ID)
	if err != nil {
		return View{}, err
	}
	origin, err := h.NewOrigin()
	if err != nil {
		return View{}, err
	}
	challenger := persistence.Duelist{User: actor.Member.ID, Agreed: true}
	sides := [2]persistence.Duelist{{User: terms.Opponent.ID}, challenger}
	if settings.againstComputer() {
		// Drawing a fleet takes milliseconds, so it is done before the transaction, which other actions wait for.
		sides = [2]persistence.Duelist{challenger, {Agreed: true, Fleet: computerFleet(origin, Rules.RulesVersion, settings.Mode).String()}}
	}
	return host.Act(ctx, h, actor, func(a *host.Action) (View, error) {
		if !settings.againstComputer() {
			if settings.Stake, err = checkOffer(a, terms.Opponent, terms.Stake); err != nil {
				return View{}, err
			}
			if err := checkAccountAges(a, settings, terms.Opponent); err != nil {
				return View{}, err
			}
		}
		d, err := begin(a, origin, settings, sides)
		if err != nil {
			return View{}, err
		}
		return d.viewOfChallenge(a)
	})
}

func begin(a *host.Action, origin record.Origin, settings Settings, sides [2]persistence.Duelist) (*storedDuel, error) {
	m, err := a.AddMatch(a.Actor.Member, Rules.Info, origin, settings)
	if err != nil {
		return nil, err
	}
	if err := a.Tx.SetDuelists(*m, sides); err != nil {
		return nil, err
	}
	d, err := load(&a.Tx.Reader, m)
	if err != nil {
		return nil, err
	}
	d.restartClock(a.Cause.At)
	return d, d.save(a)
}

// Rematch challenges the actor's opponent in an earlier duel, on the same terms, or on those without the stake.
func Rematch(ctx context.Context, h *host.Host, actor host.Actor, earlier id.Match, unstaked bool) (View, error) {
	terms, err := host.Read(ctx, h, func(r *persistence.Reader) (Terms, error) {
		m, err := Rules.ReadMatch(r, actor, earlier)
		if err != nil {
			return Terms{}, err
		}
		d, err := load(r, m)
		if err != nil {
			return Terms{}, err
		}
		side, err := d.sideOf(actor.Member.ID)
		if err != nil {
			return Terms{}, err
		}
		s := d.replay.Settings
		return Terms{Opponent: d.member(side.Other()), Mode: s.Mode, Stake: s.Stake.Credits(), Level: s.Level, Pace: s.Pace, Open: d.vacant(side.Other())}, nil
	})
	if err != nil {
		return View{}, err
	}
	if unstaked {
		terms.Stake = 0
	}
	return Challenge(ctx, h, actor, terms)
}

// Accept accepts a challenge, and takes both players' stakes. The first member to accept an open challenge gets it.
func Accept(ctx context.Context, h *host.Host, actor host.Actor, target host.Target) (View, error) {
	return Rules.Play(ctx, h, actor, target, func(a *host.Action, d *storedDuel) error {
		if err := d.seatAcceptor(a); err != nil {
			return err
		}
		if err := checkAccountAges(a, d.replay.Settings, d.member(engine.Second)); err != nil {
			return err
		}
		if err := d.holdStakes(a); err != nil {
			return err
		}
		if err := d.decideRated(a); err != nil {
			return err
		}
		if err := a.NoteAccepted(d.match.Starter); err != nil {
			return err
		}
		d.sides[engine.First].Agreed = true
		d.restartClock(a.Cause.At)
		return d.save(a)
	})
}

// seatAcceptor refuses an actor who may not accept the challenge. If it is open, it gives them the free side.
func (d *storedDuel) seatAcceptor(a *host.Action) error {
	side, notAPlayer := d.sideOf(a.Actor.Member.ID)
	switch waiting, open := d.phase() == Challenging, d.vacant(engine.First); {
	case notAPlayer != nil && open:
		member := a.Actor.Member
		d.sides[engine.First] = persistence.Duelist{User: member.ID, Name: member.Name, Username: member.Username}
		_, err := a.Account(member)
		return err
	case notAPlayer != nil && !waiting:
		return &host.Refusal{Code: ChallengeTaken, Member: d.member(engine.First)}
	case notAPlayer != nil:
		return notAPlayer
	case !waiting:
		return &host.Refusal{Code: Accepted}
	case open:
		return &host.Refusal{Code: OwnChallenge}
	case side != engine.First:
		return &host.Refusal{Code: NotChallenged, Member: d.member(engine.First)}
	default:
		return nil
	}
}

// refuseUnaccepted is the refusal of a fleet or a shot while the challenge waits.
func (d *storedDuel) refuseUnaccepted() error {
	if d.vacant(engine.First) {
		return &host.Refusal{Code: OwnChallenge}
	}
	return &host.Refusal{Code: NotAccepted, Member: d.member(engine.First)}
}

// CallOff declines a challenge, or withdraws the actor's own.
func CallOff(ctx context.Context, h *host.Host, actor host.Actor, target host.Target) (View, error) {
	own, err := actAsPlayer(ctx, h, actor, target, func(a *host.Action, d *storedDuel, side engine.Side) error {
		if d.phase() != Challenging {
			return &host.Refusal{Code: Accepted}
		}
		return d.leave(a, side)
	})
	return own.Duel, err
}
