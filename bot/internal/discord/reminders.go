package discord

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
	"arbalest/persistence/id"
)

const (
	// reminderTimeout ends an attempt while its claim still holds.
	reminderTimeout = host.ReminderLease * 2 / 3
	reminderRetry   = 5 * time.Second
)

// sweepReminders also warns the players whose private controls are about to stop refreshing.
func (b *Bot) sweepReminders(ctx context.Context) error {
	b.MarkExpiringControls()
	return b.SendReminders(ctx)
}

// SendReminders posts and removes the shard's reminders that are due. Nobody is called to a game that they cannot reach.
func (b *Bot) SendReminders(ctx context.Context) error {
	b.remindersMu.Lock()
	defer b.remindersMu.Unlock()
	if !b.host.Reachable() {
		return nil
	}
	due, err := b.host.DueReminders(ctx)
	return cmp.Or(err, task.Each(due, sweepWorkers, func(reminder host.Reminder) error { return b.sendReminder(ctx, reminder) }))
}

func (b *Bot) sendReminder(ctx context.Context, due host.Reminder) error {
	r, err := b.host.ClaimReminder(ctx, due)
	if err != nil || r == nil {
		return err
	}
	// A claimed reminder is seen through even if the bot is stopping, because one that is left in doubt may be lost.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), host.ReminderLease)
	defer cancel()
	posted, err := b.requestReminder(ctx, *r)
	switch wait := rest.RetryAfter(err); {
	case rest.Temporary(err):
		return b.host.PostponeReminder(ctx, *r, cmp.Or(wait, reminderRetry), wait > 0)
	case err != nil && !rest.Is(err, rest.UnknownMessage):
		b.log.Info("cannot post or remove a reminder", "match", r.Match, "channel", r.Channel, "cause", err)
	case posted != 0:
		return b.host.NoteReminderPosted(ctx, r.Reminder, posted)
	}
	return b.host.FinishReminder(ctx, r.Reminder)
}

// requestReminder removes a reminder's message if it has one, and otherwise posts it. It returns the id of a message that it posted.
func (b *Bot) requestReminder(ctx context.Context, r host.ClaimedReminder) (id.Message, error) {
	ctx, cancel := context.WithTimeout(ctx, reminderTimeout)
	defer cancel()
	if r.Message != 0 {
		return 0, b.rest.Delete(ctx, r.Channel, r.Message)
	}
	if b.knownUnableToPost(r.Guild, r.Channel) { // Discord counts refused requests towards a ban.
		return 0, nil
	}
	if may, err := b.mayMention(ctx, r.Guild, r.Channel, r.User); !may {
		return 0, err
	}
	m := b.RendererIn(ctx, r.Guild, r.Channel).Reminder(r.User, r.Deadline, b.controlsButton(r.Kind, r.Match))
	if r.Ended {
		m.Pings = 0 // This repeats a post that may have arrived, only to learn which message to remove.
	}
	return b.rest.Post(ctx, r.Channel, fmt.Sprint("reminder ", r.Match, " ", r.User, " ", r.Since), m)
}

func (b *Bot) knownUnableToPost(guild id.Guild, channel id.Channel) bool {
	about, _ := b.Channel(guild, channel)
	granted, known := b.OwnPermissions(guild, channel)
	return about.HiddenFromBot || known && !allows(granted, neededToPost(about.Parent != 0))
}

func neededToPost(inThread bool) int64 {
	if inThread {
		return discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads
	}
	return discordgo.PermissionViewChannel | discordgo.PermissionSendMessages
}
