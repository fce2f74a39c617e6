package hunt

import (
	"context"
	"time"

	"arbalest/bot/internal/calendar"
	"arbalest/bot/internal/host"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// streakIn is a member's streak as it stands in a cave.
func streakIn(cave persistence.DailyCave, totals persistence.DailyRecord) int {
	if totals.LastWon < cave.UnbrokenSince {
		return 0
	}
	return totals.Streak
}

// nextCave is today's cave before it is drawn: its number, its day, and the streaks that reach it from the last cave.
// A day without a win breaks a streak, unless the bot was mostly down.
func nextCave(r *persistence.Reader, last persistence.DailyCave, today calendar.Day) (persistence.DailyCave, error) {
	next := persistence.DailyCave{Guild: last.Guild, Number: last.Number + 1, Day: int64(today.Date), Ends: today.End, UnbrokenSince: last.Number + 1}
	if last.Number == 0 {
		return next, nil
	}
	if missed, err := missedADay(r, last, today); missed || err != nil {
		return next, err
	}
	excused, err := host.MostlyDown(r, last.Guild, last.Ends)
	if next.UnbrokenSince = last.Number; excused {
		next.UnbrokenSince = last.UnbrokenSince
	}
	if last.Won || excused {
		next.Streak = last.Streak
	}
	return next, err
}

// missedADay reports whether the bot was mostly up on a day between the last cave's and today.
func missedADay(r *persistence.Reader, last persistence.DailyCave, today calendar.Day) (bool, error) {
	const day = 24 * time.Hour
	// A change of zone can skip a date or stretch a day, so a day was missed only if both the dates and the hours say so.
	between := min(int64(today.Date)-last.Day, int64(today.End.Sub(last.Ends).Round(day)/day)) - 1
	for n := between; n > max(between-int64(host.UptimeKept/day), 0); n-- {
		if down, err := host.MostlyDown(r, last.Guild, last.Ends.Add(time.Duration(n)*day)); !down || err != nil {
			return true, err
		}
	}
	return false, nil
}

// DailyTotals is a member's record over all of a server's daily caves.
type DailyTotals struct {
	Played, Wins       int
	Streak, BestStreak int // in days
}

// ShowDailyTotals counts a streak as going on while today's cave can still be won.
func ShowDailyTotals(ctx context.Context, h *host.Host, guild id.Guild, user id.User) (DailyTotals, error) {
	return host.Read(ctx, h, func(r *persistence.Reader) (DailyTotals, error) {
		today, err := h.ReadToday(r, guild)
		if err != nil {
			return DailyTotals{}, err
		}
		return readDailyTotals(r, guild, user, today)
	})
}

func readDailyTotals(r *persistence.Reader, guild id.Guild, user id.User, today calendar.Day) (DailyTotals, error) {
	stored, err := r.DailyRecord(guild, user)
	totals := DailyTotals{Played: stored.Played, Wins: stored.Wins, BestStreak: stored.BestStreak}
	if err != nil || stored.Wins == 0 {
		return totals, err
	}
	cave, err := r.LatestDailyCave(guild)
	if err == nil && !isOfToday(cave, today) {
		cave, err = nextCave(r, cave, today)
	}
	if err != nil {
		return totals, err
	}
	attempt, err := r.DailyAttempt(cave, user)
	if lost := attempt.Score > 0 && stored.LastWon != cave.Number; !lost {
		totals.Streak = streakIn(cave, stored)
	}
	return totals, host.IgnoreNotFound(err)
}
