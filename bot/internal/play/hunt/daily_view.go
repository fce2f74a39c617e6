package hunt

import (
	"context"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
	"arbalest/persistence"
)

// DailyCave is what anyone may know of a day's cave.
type DailyCave struct {
	Number int
	Par    int
	Ends   time.Time // when it closes, and the next one opens
	Closed bool
}

func dailyCaveOf(c persistence.DailyCave) DailyCave {
	return DailyCave{Number: c.Number, Par: c.Par, Ends: c.Ends, Closed: c.Closed}
}

// Attempt is what a member may know of their own attempt at a daily cave.
type Attempt struct {
	Cave DailyCave
	// Hunt has no Cave and no Proof until the day's cave is closed, even if the attempt is over. It never has a History.
	Hunt   View
	Streak int // the member's, with this attempt if it was won. It means nothing once the cave is closed

	// These are nil until the attempt is over, and in a view of an earlier turn.
	Review *Review
	Result *Result // also nil if the day ended first
}

// Result is what anyone may know of a finished attempt. It names no room.
type Result struct {
	view.Attempt
	Cave   DailyCave
	Member view.Member
	Marks  []Mark // one for each move
	Rank   int    // 0 if it is not counted
	Streak int
}

// Mark is all that the public learns of one move.
type Mark string

const (
	SureMark   Mark = "sure"
	GambleMark Mark = "gamble"
	BatsMark   Mark = "bats"
	KillMark   Mark = "kill"
	DeathMark  Mark = "death"
)

func markOf(turn Turn, judged ReviewedMove) Mark {
	switch {
	case turn.After.Ending == wumpus.Won:
		return KillMark
	case turn.After.Over():
		return DeathMark
	case len(turn.Outcome.Drops) > 0:
		return BatsMark
	case judged.Sure:
		return SureMark
	default:
		return GambleMark
	}
}

// viewWithRank also reads a finished attempt's rank. That is done after the move's transaction, because counting thousands
// of attempts in it would hold up other servers. If the read fails the rank is left out, since the move has been made all the same.
func (stored *storedAttempt) viewWithRank(ctx context.Context, h *host.Host, turn int) Attempt {
	shown := stored.view(turn)
	if shown.Result != nil {
		shown.Result.Rank, _ = host.Read(ctx, h, func(r *persistence.Reader) (int, error) { return host.RankOn(r, stored.cave.Board(), stored.member.ID) })
	}
	return shown
}

// view is the one filter between a daily cave and its players. It reviews a finished attempt, which is too slow for a transaction.
func (stored *storedAttempt) view(turn int) Attempt {
	shown := Attempt{Cave: dailyCaveOf(stored.cave), Streak: streakIn(stored.cave, stored.totals)}
	if turn != host.Latest {
		shown.Hunt = stored.replay.dailyView(turn, stored.member, "")
		return shown
	}
	shown.Hunt = stored.replay.dailyView(len(stored.replay.Turns), stored.member, stored.closing())
	if stored.cave.Closed {
		stored.replay.reveal(&shown.Hunt)
	}
	if !shown.Hunt.Over() {
		return shown
	}
	shown.Review = new(stored.replay.History().Review())
	if stored.row.Score == 0 {
		return shown
	}
	shown.Result = &Result{Attempt: view.AttemptOf(stored.row.Score), Cave: shown.Cave, Member: stored.member}
	for i, turn := range stored.replay.Turns {
		shown.Result.Marks = append(shown.Result.Marks, markOf(turn, shown.Review.Moves[i]))
	}
	if shown.Result.Won {
		shown.Hunt.Prize, shown.Result.Streak = &Prize{Paid: stored.row.Prize, Clipped: stored.row.Clipped}, shown.Streak
	}
	return shown
}

// dailyView is what the hunter had sensed after some moves. The dead sense nothing, so a fatal room gives no clue to pass on.
func (r *Replay) dailyView(turn int, hunter view.Member, closing view.Closing) View {
	shown := r.sensed(turn)
	shown.MatchInfo = view.MatchInfo{ID: r.ID, Starter: hunter, Turn: turn, SeedHash: r.SeedHash(), Closing: closing}
	if shown.Ending != "" {
		shown.Warnings, shown.Known[shown.Room].Warnings = wumpus.Warnings{}, r.sensed(turn - 1).Known[shown.Room].Warnings
	}
	return shown
}

// reveal adds the cave and the seed to a view of the latest turn.
func (r *Replay) reveal(shown *View) {
	shown.Cave, shown.Proof = new(r.Now().Cave), &view.Proof{Seed: r.Seed.Reveal(), Record: r.File()}
}
