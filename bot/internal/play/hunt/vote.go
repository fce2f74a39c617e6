package hunt

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
	"arbalest/persistence"
)

// BallotTime is how long a party's ballot stays open after its first vote.
const BallotTime = 15 * time.Second

// MaxVoters is how many members may vote in one hunt. Their votes are counted and deleted in one transaction, which other servers wait for.
const MaxVoters = 5000

const (
	ByBallot      host.Code = "by_ballot" // a move was made in a hunt that only ballots move
	NoVoting      host.Code = "no_voting"
	TooManyVoters host.Code = "too_many_voters"
)

// StartVoting begins a party whose moves are decided by ballot.
func StartVoting(ctx context.Context, h *host.Host, actor host.Actor, logic bool) (View, error) {
	return start(ctx, h, actor, Settings{Party: true, Vote: true}, logic)
}

// Vote gives the actor's one vote of this turn to a move. In a party that votes, the turn's first vote opens its ballot.
// In a crossbow's hunt the votes are advice: they move nothing, and do not keep the hunt from idling out.
// It returns no view, because counting a crowd's votes in every voter's transaction would hold up other servers.
func Vote(ctx context.Context, h *host.Host, actor host.Actor, target host.Target, move wumpus.Move) error {
	return h.Apply(ctx, actor, func(a *host.Action) error {
		stored, err := Rules.Find(&a.Tx.Reader, actor, target)
		if err != nil {
			return err
		}
		if err := stored.checkVote(a, move); err != nil {
			return err
		}
		encoded, err := json.Marshal(move)
		if err != nil {
			return err
		}
		if err := a.Tx.SetVote(*stored.match, actor.Member.ID, string(encoded)); err != nil {
			return err
		}
		a.RedrawMessage()
		if stored.replay.Settings.Vote && !stored.ballotOpen() {
			return a.SaveDueIn(stored.match, BallotTime)
		}
		return a.SaveKeepingDeadline(stored.match)
	})
}

func (stored *storedHunt) checkVote(a *host.Action, move wumpus.Move) error {
	byCrossbow, err := a.Tx.IsCrossbowHunt(stored.match.ID)
	if err != nil {
		return err
	}
	if !byCrossbow && !stored.replay.Settings.Vote {
		return &host.Refusal{Code: NoVoting}
	}
	if room, err := a.Tx.HasRoomForVoter(stored.match.ID, a.Actor.Member.ID, MaxVoters); err != nil {
		return err
	} else if !room {
		return &host.Refusal{Code: TooManyVoters}
	}
	// Only a move that could be made may be voted for. No refusal depends on what the hunter has not seen.
	trial := *stored.replay
	trial.Turns = slices.Clip(trial.Turns)
	return playOrRefuse(&trial, move)
}

// ballotOpen reads the ballot from the hunt's deadline. A party that votes has a whole IdleLimit for each turn,
// until the turn's first vote shortens that to BallotTime. No other hunt has ballots, whatever its deadline.
func (stored *storedHunt) ballotOpen() bool {
	return stored.replay.Settings.Vote && host.DueEarly(stored.match)
}

// timeOut ends an open ballot by making the move with the most votes. Any other hunt has idled out.
func (stored *storedHunt) timeOut(a *host.Action) error {
	if !stored.ballotOpen() {
		return stored.Close(a, view.Idle)
	}
	tally, err := readTally(&a.Tx.Reader, stored.match)
	if err != nil {
		return err
	}
	leaders := tally.Leaders()
	if len(leaders) == 0 { // the voters have deleted their data
		return a.Save(stored.match)
	}
	return stored.play(a, loggedMove{Move: leaders[stored.drawLot(len(leaders))].Move, ByLot: len(leaders) > 1})
}

// drawLot uses a stream of its own, so that a lot tells nothing about the cave or about what a move will draw.
func (stored *storedHunt) drawLot(among int) int {
	const mostDrawable = 256
	return stored.match.Seed.Stream("lot "+string(stored.match.ID), int64(stored.match.Turn)).Draw(min(among, mostDrawable))
}

// showVotes adds the tally to a view of an open hunt's current turn.
func (stored *storedHunt) showVotes(r *persistence.Reader, shown *View) (err error) {
	if !shown.Vote && !shown.Crossbow {
		return nil
	}
	if stored.ballotOpen() {
		shown.BallotCloses = stored.match.Due
	}
	shown.Tally, err = readTally(r, stored.match)
	shown.Crowded = len(shown.Tally) > 0
	return err
}
