package hunt

import (
	"context"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus/logic"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

const (
	recapRows     = 10
	recapChannels = 3
	recapBatch    = 100
	recapsAtOnce  = 4
)

// Recap is what anyone may know of a daily cave that has closed.
type Recap struct {
	Cave             DailyCave
	Players, Winners int
	Rows             []view.Row // the top of its board
	Streak           int        // the server's, up to this cave. It ends here unless the cave was Won or the day Excused
	Won              bool
	Excused          bool // the bot was mostly down, so no streak ends
	Solution         View // a shortest sure line, with the cave and the seed
}

// ShowRecap refuses a cave that is still open.
func ShowRecap(ctx context.Context, h *host.Host, guild id.Guild, number int) (Recap, error) {
	var recap Recap
	cave, err := host.Read(host.ForLongRead(ctx), h, func(r *persistence.Reader) (persistence.DailyCave, error) {
		cave, err := r.DailyCave(guild, number)
		if err != nil {
			return cave, host.RefuseMissing(err, host.UnknownGame)
		}
		if !cave.Closed {
			return cave, &host.Refusal{Code: CaveStillOpen, Until: cave.Ends}
		}
		recap, err = readRecap(r, cave)
		return cave, err
	})
	if err != nil {
		return Recap{}, err
	}
	recap.Solution, err = solve(cave)
	return recap, err
}

func readRecap(r *persistence.Reader, cave persistence.DailyCave) (recap Recap, err error) {
	recap = Recap{Cave: dailyCaveOf(cave), Streak: cave.Streak, Won: cave.Won}
	if recap.Players, err = r.CountDailyAttempts(cave, 0); err != nil {
		return recap, err
	}
	if recap.Winners, err = r.CountDailyAttempts(cave, view.LeastWinningScore); err != nil {
		return recap, err
	}
	// Before a server's first cave there is no streak to excuse, and the bot may not have been recording its uptime.
	if cave.Number > 1 {
		if recap.Excused, err = host.MostlyDown(r, cave.Guild, cave.Ends); err != nil {
			return recap, err
		}
	}
	standings, err := r.Standings(cave.Board(), 0, recapRows)
	for _, standing := range standings {
		recap.Rows = append(recap.Rows, host.RowOf(standing))
	}
	return recap, err
}

func solve(cave persistence.DailyCave) (View, error) {
	start, err := replayCave(cave, nil)
	if err != nil {
		return View{}, err
	}
	solved, err := replayCave(cave, logic.SureLine(start.Start))
	if err != nil {
		return View{}, err
	}
	shown := solved.dailyView(len(solved.Turns), view.Member{}, view.Finished)
	solved.reveal(&shown)
	return shown, nil
}

// PostRecap posts a cave's recap in the first of some channels that takes it. After an error it is called again,
// soon enough for Discord to recognise a repeat.
type PostRecap func(ctx context.Context, guild id.Guild, cave int, channels []id.Channel) error

// CloseCaves closes some of the shard's daily caves whose day has ended, and has their recaps posted.
func CloseCaves(ctx context.Context, shard *host.ShardHost, post PostRecap) error {
	if !shard.Reachable() {
		return nil
	}
	due, err := host.Read(ctx, shard.Host, func(r *persistence.Reader) ([]persistence.DailyCave, error) {
		return r.DueRecaps(shard.ID, shard.Now(), host.ReminderLease, recapBatch)
	})
	if err != nil {
		return err
	}
	return task.Each(due, recapsAtOnce, func(cave persistence.DailyCave) error { return closeCave(ctx, shard.Host, cave, post) })
}

// closeCave records each attempt to post before it is made, so that neither a restart nor another process posts twice.
func closeCave(ctx context.Context, h *host.Host, due persistence.DailyCave, post PostRecap) error {
	channels, err := host.Read(host.ForLongRead(ctx), h, func(r *persistence.Reader) ([]id.Channel, error) { return r.DailyChannels(due, recapChannels) })
	if err != nil {
		return err
	}
	var claimed bool
	err = changeCave(ctx, h, due, func(cave *persistence.DailyCave, now time.Time) {
		cave.Closed = true
		switch {
		case cave.Recapped, !cave.RecapTried.Equal(due.RecapTried): // another process was quicker
		case len(channels) == 0, !cave.RecapTried.IsZero() && now.Sub(cave.RecapTried) > host.RepeatWithin:
			cave.Recapped = true
		default:
			cave.RecapTried, claimed = now, true
		}
	})
	if err != nil || !claimed {
		return err
	}
	// A claimed recap is seen through even if the bot is stopping, because one that is left in doubt may be lost.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), host.ReminderLease)
	defer cancel()
	if err := post(ctx, due.Guild, due.Number, channels); err != nil {
		return err
	}
	return changeCave(ctx, h, due, func(cave *persistence.DailyCave, _ time.Time) { cave.Recapped = true })
}

// changeCave calls change with the cave as it now stands, unless its server has been wiped. The action's notice refreshes the boards.
func changeCave(ctx context.Context, h *host.Host, seen persistence.DailyCave, change func(*persistence.DailyCave, time.Time)) error {
	return h.Apply(ctx, host.Actor{Guild: seen.Guild}, func(a *host.Action) error {
		cave, err := a.Tx.DailyCave(seen.Guild, seen.Number)
		if err != nil {
			return host.IgnoreNotFound(err)
		}
		change(&cave, a.Cause.At)
		return a.Tx.SetDailyCave(cave)
	})
}
