package simulation

import (
	"context"
	"fmt"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/rig/simulation/model"
	"arbalest/games/wumpus"
)

// votingParty has a few members vote on some of a party's moves, while one of them knows the way.
func (w *world) votingParty(by host.Actor) {
	by, logic := w.vacant(by, model.Hunt), w.dice.oneIn(4)
	w.send(by, fmt.Sprint("hunt.StartVoting logic=", logic), func(ctx context.Context) (rule, error) {
		shown, err := hunt.StartVoting(ctx, w.host, by, logic)
		return func(a *model.Act) { agree(a, shown, a.StartVoting(origin(shown.MatchInfo), logic, int(shown.Room))) }, err
	})
	s := w.server(by.Guild)
	for range 1 + w.dice.IntN(4) {
		m := w.occupant(by, model.Hunt)
		if m == nil {
			return
		}
		if moves := w.plan(by, m, wumpus.Won); len(moves) > 0 {
			w.vote(by, moves[0])
		}
		w.audienceVotes(by)
		if w.dice.oneIn(6) {
			w.ownData(w.anew(as(w.player().ID, by)))
		}
		if m = w.occupant(by, model.Hunt); m != nil && m.BallotOpen {
			w.passUntil(m.Deadline(s.Up))
			w.sweep(w.shardOf(s))
		}
	}
}

func (w *world) audienceVotes(by host.Actor) {
	for range w.dice.IntN(3) {
		move := w.carelessMove()
		if m := w.occupant(by, model.Hunt); m != nil && !w.dice.oneIn(4) {
			move = wumpus.Move{Walk: wumpus.Room(m.Hunter.Room).Tunnels()[w.dice.IntN(3)]}
		}
		w.vote(as(w.player().ID, by), move)
	}
}

func (w *world) vote(by host.Actor, move wumpus.Move) {
	by, button := w.press(by, w.occupant(by, model.Hunt))
	w.send(by, fmt.Sprintf("hunt.Vote %v %+v", button, move), func(ctx context.Context) (rule, error) {
		var shown hunt.View
		err := hunt.Vote(ctx, w.host, by, button, move)
		if err == nil {
			shown, err = hunt.Rules.Show(context.WithoutCancel(ctx), w.host, by, host.Target{Match: button.Match, Turn: host.Latest})
		}
		return func(a *model.Act) { agree(a, shown, a.Vote(target(button), step(move, shown))) }, err
	})
}

func agreeOnVotes(a *model.Act, shown hunt.View, m *model.Match) {
	if m.Closing != "" {
		return
	}
	tally := map[string]int{}
	for _, choice := range shown.Tally {
		tally[step(choice.Move, shown).Choice()] = choice.Votes
	}
	model.Expect(a, "tally", fmt.Sprint(tally), fmt.Sprint(m.Tally()))
	model.Expect(a, "ballot open", !shown.BallotCloses.IsZero(), m.BallotOpen)
}

func (w *world) lastStep(by host.Actor, match string) model.Step {
	shown, _ := w.show(by.Guild, match).(hunt.View)
	last, _ := shown.Last()
	made := step(last.Move, shown)
	made.ByLot = last.ByLot
	return made
}

// passCrossbow offers the next hunt to a guest, who mostly accepts.
func (w *world) passCrossbow(owner host.Actor) {
	owner, guest := w.anew(owner), pick(w.dice, w.rival(owner), w.player())
	offered := w.now.Truncate(time.Millisecond)
	w.send(owner, fmt.Sprint("hunt.OfferPass ", guest.ID), func(ctx context.Context) (rule, error) {
		_, err := hunt.OfferPass(ctx, w.host, owner, guest)
		return func(a *model.Act) { a.OfferPass(model.User(guest.ID)) }, err
	})
	offer := hunt.PassID{Owner: owner.Member.ID, Offered: offered.UnixMilli()}
	accepting := w.anew(as(pick(w.dice, guest, guest, guest, w.player()).ID, owner))
	w.send(accepting, "hunt.AcceptPass", func(ctx context.Context) (rule, error) {
		_, err := hunt.AcceptPass(ctx, w.host, accepting, offer)
		return func(a *model.Act) { a.AcceptPass(model.User(offer.Owner), offered) }, err
	})
	if w.dice.oneIn(3) {
		cancelling := w.anew(as(pick(w.dice, guest, owner.Member, w.player()).ID, owner))
		w.send(cancelling, "hunt.CancelPass", func(ctx context.Context) (rule, error) {
			return func(a *model.Act) { a.CancelPass(model.User(offer.Owner), offered) }, hunt.CancelPass(ctx, w.host, cancelling, offer)
		})
	}
}
