package host

import (
	"context"
	"slices"
	"time"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

// PingsOn reports whether the actor may be pinged in their server.
func (h *Host) PingsOn(ctx context.Context, actor Actor) (bool, error) {
	return Read(ctx, h, func(r *persistence.Reader) (bool, error) { return r.PingsOn(actor.Guild, actor.Member.ID) })
}

// SetPings switches the actor's pings on or off in their server.
func (h *Host) SetPings(ctx context.Context, actor Actor, on bool) error {
	return h.Apply(ctx, actor, func(a *Action) error { return a.Tx.SetPings(actor.Guild, actor.Member.ID, on) })
}

// These limit the pings that a member gets from challenges that they do not accept. They span a server's channels.
const (
	challengePingWindow = 24 * time.Hour
	challengePingGap    = 10 * time.Minute // between two from one challenger
	pingsPerChallenger  = 3                // in a window
	pingsPerChallenged  = 10               // in a window, from all challengers together
)

// PingChallenged decides whether the actor's challenge pings its opponent, and counts the ping if so.
// It returns the value for the view's MatchInfo.Pinged. A challenge that pings nobody is still made.
func (a *Action) PingChallenged(opponent id.User) (pinged id.User, _ error) {
	if on, err := a.Tx.PingsOn(a.Actor.Guild, opponent); err != nil || !on {
		return 0, err
	}
	windowStart := a.Cause.At.Add(-challengePingWindow)
	earlier, err := a.Tx.ChallengePings(a.Actor.Guild, opponent, windowStart)
	// A ping dated far ahead was sent under a fast clock, and must not count until that date.
	earlier = slices.DeleteFunc(earlier, func(p persistence.ChallengePing) bool { return p.Sent.Sub(a.Cause.At) > challengePingGap })
	ping := persistence.ChallengePing{Challenger: a.Actor.Member.ID, Sent: a.Cause.At}
	if err != nil || overPingLimits(ping, earlier) {
		return 0, err
	}
	return opponent, a.Tx.AddChallengePing(a.Actor.Guild, opponent, ping, windowStart)
}

func overPingLimits(ping persistence.ChallengePing, earlier []persistence.ChallengePing) bool {
	fromChallenger := 0
	for _, other := range earlier {
		if other.Challenger != ping.Challenger {
			continue
		}
		if ping.Sent.Sub(other.Sent) < challengePingGap {
			return true
		}
		fromChallenger++
	}
	return fromChallenger >= pingsPerChallenger || len(earlier) >= pingsPerChallenged
}

// NoteAccepted lets a challenger ping the actor again at once, since the actor has accepted their challenge.
func (a *Action) NoteAccepted(challenger id.User) error {
	return a.Tx.DeleteChallengePings(a.Actor.Guild, a.Actor.Member.ID, challenger)
}
