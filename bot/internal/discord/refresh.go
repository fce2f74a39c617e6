package discord

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/task"
	"arbalest/persistence/id"
)

const (
	// An interaction's token lasts fifteen minutes. Refreshing stops early enough to say so with that token.
	refreshFor = 14 * time.Minute
	tokenLasts = 15*time.Minute - 5*time.Second

	// A press on a private message waits for an edit of it, so the edit is given less time than the press.
	refreshTimeout = actWithin / 2
	// stopNoticeTimeout is how long a shutdown waits to tell players that their controls no longer refresh.
	stopNoticeTimeout = 3 * time.Second
	stopNoticesAtOnce = 64
)

// holdPressed keeps the bot from refreshing a private message while a press on it is answered.
func (b *Bot) holdPressed(ctx context.Context, req *Request) (release func()) {
	if req.Pressed == nil {
		return func() {}
	}
	m := b.privateMessages.find(req.Pressed.ID)
	if m == nil {
		return func() {}
	}
	if m.lock.Acquire(ctx, 1) != nil { // it may have held the lock for a moment, during which a refresh skipped the message
		return func() { b.markControls(m.match) }
	}
	return func() {
		m.lock.Release(1)
		b.markControls(m.match)
	}
}

// markControls has a match's private controls refreshed soon, if they are out of date.
func (b *Bot) markControls(match matchKey) {
	if len(b.privateMessages.ofMatch(match)) > 0 {
		b.staleControls.mark(match)
	}
}

// notePrivateReply starts refreshing a reply that shows controls, and stops refreshing the message that a reply has replaced.
func (b *Bot) notePrivateReply(ctx context.Context, d delivery, posted id.Message, content string, issued time.Time) {
	if d.reply.controls == nil && !d.reply.Replaces {
		return
	}
	lock := semaphore.NewWeighted(1)
	if d.reply.Replaces {
		posted = d.req.Pressed.ID
		if replaced := b.privateMessages.find(posted); replaced != nil {
			b.privateMessages.remove(replaced)
			lock = replaced.lock // another press may be waiting for it
		}
	}
	if d.reply.controls == nil {
		return
	}
	interaction := *d.req.interaction
	interaction.Data = gateway.InteractionData{} // it can be large, and a refresh has no use for it
	m := &privateMessage{
		id: posted, match: matchKey{d.req.Actor.Guild, d.reply.controls.match.ID}, member: d.req.Actor.Member.ID, lock: lock,
		answer: rest.Answer{Interaction: d.responder.to, FollowUp: d.responder.followUp}, issued: issued,
		req:      &Request{Host: d.req.Host, Bot: b, Actor: d.req.Actor, Settings: d.req.Settings, interaction: &interaction},
		renderer: d.renderer, shown: *d.reply.controls, content: content,
	}
	if !b.privateMessages.add(m) {
		b.sayRefreshingStopped(ctx, m)
		return
	}
	b.markControls(m.match) // the match may have changed while the reply was on its way
}

// refreshControls brings a match's private messages up to date. Of one member's messages, only the latest goes on refreshing.
func (b *Bot) refreshControls(ctx context.Context, match matchKey) (_ time.Duration, err error) {
	messages := b.privateMessages.ofMatch(match)
	for i, m := range messages {
		if !m.lock.TryAcquire(1) {
			continue // whoever holds it marks the match again
		}
		superseded := slices.ContainsFunc(messages[i+1:], func(later *privateMessage) bool { return later.member == m.member })
		if superseded || b.options.Now().Sub(m.issued) >= refreshFor {
			b.stopRefreshing(ctx, m)
		} else if b.privateMessages.find(m.id) == m {
			err = errors.Join(err, b.refresh(ctx, m))
		}
		m.lock.Release(1)
	}
	return 0, err
}

func (b *Bot) refresh(ctx context.Context, m *privateMessage) error {
	ctx, cancel := context.WithTimeout(ctx, refreshTimeout)
	defer cancel()
	if changed, err := b.host.ChangedSince(ctx, m.shown.match); err != nil || !changed {
		return err
	}
	reply, err := b.currentControls(ctx, m.req, m.shown.match)
	if err != nil {
		return err
	}
	if reply.controls != nil && reply.controls.state == m.shown.state {
		m.shown = *reply.controls
		return nil
	}
	message, up := b.fit(reply.Draw, m.renderer)
	if reply.controls != nil {
		message = m.req.warnIfUnpingable(m.renderer, message)
	}
	err = b.timeUpload(up, func() error { return m.answer.Edit(ctx, message) })
	switch {
	case rest.Temporary(err):
		return err
	case err != nil: // The member has probably dismissed the message.
		b.log.Debug("cannot refresh private controls", "match", m.match.match, "cause", err)
		b.privateMessages.remove(m)
	case reply.controls == nil:
		b.privateMessages.remove(m)
	default:
		m.shown, m.content = *reply.controls, message.Content
	}
	return nil
}

// MarkExpiringControls finds the private messages whose tokens are about to expire.
func (b *Bot) MarkExpiringControls() {
	now := b.options.Now()
	for _, m := range b.privateMessages.all() {
		if now.Sub(m.issued) >= refreshFor {
			b.staleControls.mark(m.match)
		}
	}
}

// stopRefreshingAll runs when this process stops serving the shard, since the next owner will not have the tokens.
func (b *Bot) stopRefreshingAll() {
	ctx, cancel := context.WithTimeout(context.Background(), stopNoticeTimeout)
	defer cancel()
	b.privateMessages.close()
	_ = task.Each(b.privateMessages.all(), stopNoticesAtOnce, func(m *privateMessage) error {
		if m.lock.Acquire(ctx, 1) == nil {
			defer m.lock.Release(1)
			b.stopRefreshing(ctx, m)
		}
		return nil // so Each has no error to return
	})
}

func (b *Bot) stopRefreshing(ctx context.Context, m *privateMessage) {
	if b.privateMessages.remove(m) {
		b.sayRefreshingStopped(ctx, m)
	}
}

// sayRefreshingStopped edits only the text, so the player keeps a choice in progress, and no picture is sent again.
func (b *Bot) sayRefreshingStopped(ctx context.Context, m *privateMessage) {
	if b.options.Now().Sub(m.issued) >= tokenLasts {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, refreshTimeout)
	defer cancel()
	noted := render.Prefaced(m.renderer.Say("controls.stopped"), rest.Message{Content: m.content})
	if err := m.answer.EditContent(ctx, noted.Content); err != nil {
		b.log.Debug("cannot say that private controls no longer refresh", "match", m.match.match, "cause", err)
	}
}

// Refreshed reports whether no private controls are waiting to be refreshed.
func (b *Bot) Refreshed() bool { return b.staleControls.idle() }
