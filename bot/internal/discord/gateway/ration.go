package gateway

import (
	"cmp"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	day        = 24 * time.Hour
	usualTotal = 1000
)

// ration is the day's identifies. Discord resets the token of a bot that uses them all, so it allows
// half: some at once, and the rest spread over the day. It follows from Discord's own count and
// clock alone, so a bot that keeps crashing gets no more than one that keeps running.
type ration struct {
	total, used int
	ends        time.Time
}

func newRation(limit discordgo.SessionInformation, now time.Time) ration {
	left := cmp.Or(time.Duration(limit.ResetAfter)*time.Millisecond, day) // a day begins with its first identify
	return ration{total: cmp.Or(limit.Total, usualTotal), used: max(limit.Total-limit.Remaining, 0), ends: now.Add(left)}
}

// take uses one, or says how long until it may.
func (r *ration) take(shards int, now time.Time) time.Duration {
	if !now.Before(r.ends) {
		r.used, r.ends = 0, now.Add(day)
	}
	most := max(r.total/2, 1)
	atOnce := min(most, r.total/10+2*shards)
	due := now
	if r.used >= most {
		due = r.ends
	} else if r.used >= atOnce {
		due = r.ends.Add(-day / time.Duration(most-atOnce+1) * time.Duration(most-r.used))
	}
	if due.After(now) {
		return due.Sub(now)
	}
	r.used++
	return 0
}
