package discord

import (
	"context"
	"time"

	"arbalest/bot/internal/discord/rest"
)

const (
	// briefFor is how long a brief reply stays.
	briefFor = 5 * time.Second
	// A removal that is this late, as after the machine has slept, is left out, because its token may have expired.
	removeWithin = 30 * time.Second
)

// Briefly has a private reply removed after a few seconds, so that many of them do not push a game's card off the member's screen.
func (reply Reply) Briefly() Reply {
	reply.brief = reply.Private
	return reply
}

// removeSoon removes a brief reply that has been delivered. If that fails, its member can dismiss it.
func (b *Bot) removeSoon(d delivery) {
	// After a deferral the original may be the message that was pressed, and not the reply.
	if !d.reply.brief || d.responder.triedDeferring() {
		return
	}
	b.removeAt(b.host.Now().Add(briefFor), d.responder.to)
}

// removeAt goes by the host's clock, as a ballot does.
func (b *Bot) removeAt(due time.Time, interaction rest.Interaction) {
	wait := due.Sub(b.host.Now())
	if b.intake.isClosed() || -wait > removeWithin {
		return
	}
	if wait > 0 {
		time.AfterFunc(wait, func() { b.removeAt(due, interaction) })
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), briefFor)
	defer cancel()
	_ = interaction.DeleteOriginal(ctx)
}
