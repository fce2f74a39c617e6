package dock

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

const (
	// Discord sends no event when a member leaves or loses a role, so the bot has to ask.
	askEvery = time.Minute
	// A hunt outlasts a short outage of Discord, but nobody plays on unchecked for ever.
	trustFor = 10 * time.Minute

	// Half of what the gateway may send. One question covers a server.
	questionEvery = 2 * time.Second
	questionBurst = 10
)

// doubt has the patrol ask about a server's crossbows, if it has any.
func (d *Dock) doubt(guild id.Guild) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.sessions[guild] != nil {
		d.doubted[guild] = true
		signal(d.wake)
	}
}

func (d *Dock) patrol(ctx context.Context) {
	questions := rate.NewLimiter(rate.Every(questionEvery), questionBurst)
	for ticks := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		case <-d.wake:
		}
		for guild := range d.takeDue() {
			if questions.Wait(ctx) == nil {
				d.inspect(ctx, guild)
			}
		}
	}
}

func (d *Dock) takeDue() map[id.Guild]bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	due, now := d.doubted, d.Now()
	d.doubted = map[id.Guild]bool{}
	for guild, sessions := range d.sessions {
		for s := range sessions {
			if now.Sub(s.asked) >= askEvery {
				due[guild] = true
			}
		}
	}
	return due
}

func (d *Dock) inspect(ctx context.Context, guild id.Guild) {
	defer d.survive()
	sessions, now := d.sessionsIn(guild), d.Now()
	if len(sessions) == 0 {
		return
	}
	seats := make([]view.Seat, len(sessions))
	for i, s := range sessions {
		seats[i], s.asked = s.crossbow.Seat, now
	}
	access := d.Discord.Access(ctx, guild, seats)
	for _, s := range sessions {
		switch has, known := access[s.crossbow.Seat]; {
		case has:
			s.confirmed = now
		case known:
			// Voiding dismisses the crossbow. If it fails, the next hello tries again.
			if err := d.void(ctx, s.crossbow.Seat); err != nil {
				s.dismiss(err)
			}
		case now.Sub(s.confirmed) >= trustFor:
			s.dismiss(d.cannotAsk())
		}
	}
}
