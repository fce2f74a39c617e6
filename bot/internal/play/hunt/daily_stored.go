package hunt

import (
	"encoding/json"
	"fmt"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/record"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
	"arbalest/persistence"
)

// storedAttempt is what the database has of a member's attempt at a daily cave, with its replay.
type storedAttempt struct {
	cave   persistence.DailyCave
	row    persistence.DailyAttempt
	totals persistence.DailyRecord
	member view.Member
	replay *Replay
}

func findAttempt(r *persistence.Reader, actor host.Actor, number int) (*storedAttempt, error) {
	cave, err := r.DailyCave(actor.Guild, number)
	if err != nil {
		return nil, host.RefuseMissing(err, NoAttempt)
	}
	stored, err := loadAttempt(r, cave, actor.Member)
	return stored, host.RefuseMissing(err, NoAttempt)
}

func loadAttempt(r *persistence.Reader, cave persistence.DailyCave, member view.Member) (stored *storedAttempt, err error) {
	stored = &storedAttempt{cave: cave, member: member}
	// A member whose data is being deleted has no account, though their attempts may not have gone yet.
	if _, err := r.Account(cave.Guild, member.ID); err != nil {
		return nil, err
	}
	if stored.row, err = r.DailyAttempt(cave, member.ID); err != nil {
		return nil, err
	}
	if stored.totals, err = r.DailyRecord(cave.Guild, member.ID); err != nil {
		return nil, err
	}
	var moves []wumpus.Move
	if err := json.Unmarshal([]byte(stored.row.Moves), &moves); err != nil {
		return nil, fmt.Errorf("the moves in daily cave %d: %w", cave.Number, err)
	}
	stored.replay, err = replayCave(cave, moves)
	return stored, err
}

func replayCave(cave persistence.DailyCave, moves []wumpus.Move) (*Replay, error) {
	var settings Settings
	if err := json.Unmarshal([]byte(cave.Settings), &settings); err != nil {
		return nil, fmt.Errorf("the settings of daily cave %d: %w", cave.Number, err)
	}
	replay, err := NewReplay(record.Origin{ID: cave.ClientSeed, Seed: cave.Seed}, cave.Rules, settings, moves)
	if err != nil {
		return nil, fmt.Errorf("daily cave %d: %w", cave.Number, err)
	}
	return replay, nil
}

// closing is empty while the attempt can go on.
func (stored *storedAttempt) closing() view.Closing {
	switch {
	case stored.replay.Now().Over():
		return view.Finished
	case stored.cave.Closed:
		return view.Idle
	default:
		return ""
	}
}

// play adds a move to the replay alone.
func (stored *storedAttempt) play(turn int, move wumpus.Move) error {
	switch {
	case turn != len(stored.replay.Turns), stored.replay.Now().Over():
		return &host.Refusal{Code: AttemptMovedOn}
	case len(move.Shoot) == 0 && turn >= MaxDailyWalks:
		return &host.Refusal{Code: DailyTooTired}
	}
	return playOrRefuse(stored.replay, move)
}

// result is how a finished attempt ranks, and zero for any other. It is too slow for a transaction.
func (stored *storedAttempt) result() view.Attempt {
	if !stored.replay.Now().Over() {
		return view.Attempt{}
	}
	return view.Attempt{Won: stored.replay.Now().Ending == wumpus.Won, Gambles: stored.replay.History().Review().Gambles, Moves: len(stored.replay.Turns)}
}

// save stores the replay's moves and, if they finish the attempt, its result. It returns the attempt as it is then stored.
func (stored *storedAttempt) save(a *host.Action, result view.Attempt) (*storedAttempt, error) {
	moves := make([]wumpus.Move, len(stored.replay.Turns))
	for i, turn := range stored.replay.Turns {
		moves[i] = turn.fileMove().Move
	}
	encoded, err := json.Marshal(moves)
	if err != nil {
		return nil, err
	}
	stored.row.Moves, stored.row.Channel = string(encoded), a.Actor.Channel
	if stored.replay.Now().Over() {
		stored.row.Score, stored.row.Tiebreak = result.Score(), stored.cave.Ends.Sub(a.Cause.At).Milliseconds()
	}
	if result.Won {
		if err := stored.reward(a); err != nil {
			return nil, err
		}
	}
	if err := a.Tx.SetDailyAttempt(stored.row); err != nil {
		return nil, err
	}
	return loadAttempt(&a.Tx.Reader, stored.cave, stored.member)
}

// reward pays the prize, and extends the member's streak and the server's.
func (stored *storedAttempt) reward(a *host.Action) error {
	cave, totals := &stored.cave, stored.totals
	totals.Wins, totals.LastWon, totals.Streak = totals.Wins+1, cave.Number, streakIn(*cave, totals)+1
	totals.BestStreak = max(totals.BestStreak, totals.Streak)
	if err := a.Tx.SetDailyRecord(cave.Guild, stored.member.ID, totals); err != nil {
		return err
	}
	if !cave.Won {
		cave.Won, cave.Streak = true, cave.Streak+1
		if err := a.Tx.SetDailyCave(*cave); err != nil {
			return err
		}
	}
	account, err := a.Account(stored.member)
	if err != nil {
		return err
	}
	stored.row.Prize, err = a.Award(account, DailyPrize, persistence.ForDailyCave, "")
	stored.row.Clipped = DailyPrize - stored.row.Prize
	return err
}
