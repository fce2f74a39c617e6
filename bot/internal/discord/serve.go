package discord

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
)

const (
	// Discord waits three seconds for a first response.
	deferAfter  = 1500 * time.Millisecond
	yieldFor    = 2 * time.Second
	firstWithin = 3 * time.Second
	// An action that has not begun by then is dropped, and its member told so.
	actWithin = 20 * time.Second
	// A late answer is better than none: the interaction's token lasts fifteen minutes.
	answerWithin = time.Minute
)

// Refusals that only a chat can earn.
const (
	inDirectMessage host.Code = "direct_message"
	unknownRoute    host.Code = "unknown_route"
	notWhole        host.Code = "not_whole"
	missingOption   host.Code = "missing_option"
	needsAdmin      host.Code = "needs_admin"
	needsModerator  host.Code = "needs_moderator"
	botMember       host.Code = "bot_member"
	cannotPost      host.Code = "cannot_post"
	noWatch         host.Code = "no_watch"
)

// serve gives one interaction its one answer. Shutting down does not cut it short.
func (b *Bot) serve(req *request, t ticket) {
	began, interaction := time.Now(), req.interaction
	if interaction.Type == discordgo.InteractionApplicationCommandAutocomplete {
		if !t.busy && t.earlier == nil && b.sure() {
			b.suggest(req)
		}
		return
	}
	if t.earlier != nil {
		<-t.earlier // so that the real answer is the one that counts
	}
	t.unsure = t.unsure && !b.becomesSure(began)
	ctx, cancel := context.WithTimeout(context.Background(), actWithin)
	defer cancel()
	answer := &answer{to: b.rest.Interaction(interaction), pressed: req.pressed != nil, private: req.route.private || t.earlier != nil}
	finishWaiting := answer.deferIfSlow(deferAfter-b.ageOf(interaction), cancel)
	rep, err := b.handle(ctx, req, t)
	outcome := "answered"
	if err != nil {
		rep, outcome = b.apologise(req, err)
	}
	// Drawn while a deferral can still be sent: the first picture after a start is slow.
	r := b.renderer(req.settings, interaction.AppPermissions)
	m := b.drawReply(rep, r)
	finishWaiting()
	if err := b.deliver(answer, req, rep, r, m); err != nil {
		outcome = "undelivered"
		b.log.Warn("cannot answer an interaction", "route", req.route.name, "interaction", interaction.ID, "cause", err)
	}
	b.metrics.observe(req.route.name, outcome, time.Since(began))
}

// becomesSure holds an interaction back while another process may have the shard. If one does, it has answered or
// deferred by the end of this wait, so a member is never told that nothing happened when something did.
func (b *Bot) becomesSure(since time.Time) bool {
	for !b.sure() {
		if time.Since(since) >= yieldFor {
			return false
		}
		time.Sleep(yieldFor / 20)
	}
	return true
}

// ageOf is how long an interaction was on its way, or 0 if this machine's clock is too far from Discord's to tell.
func (b *Bot) ageOf(interaction *discordgo.Interaction) time.Duration {
	made, err := discordgo.SnowflakeTimestamp(interaction.ID)
	if age := b.options.Now().Sub(made); err == nil && age > 0 && age < 24*time.Hour {
		return age
	}
	return 0
}

func (b *Bot) handle(ctx context.Context, req *request, t ticket) (_ reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	switch {
	case t.unsure:
		return reply{}, &host.Refusal{Code: host.Unavailable}
	case t.busy:
		return reply{}, &host.Refusal{Code: host.Busy}
	case t.earlier != nil:
		req.settings, _ = b.host.Settings(ctx, req.actor.Guild)
		return reply{}, &host.Refusal{Code: host.Redelivered}
	case req.actor.Guild == 0:
		return reply{}, &host.Refusal{Code: inDirectMessage}
	case req.bot:
		return reply{}, &host.Refusal{Code: botMember}
	}
	if req.settings, err = b.host.Admit(ctx, req.actor); err != nil {
		return reply{}, err
	}
	if req.route.handle == nil {
		return reply{}, &host.Refusal{Code: unknownRoute}
	}
	if needs := req.route.needs; !allows(req.permissions, needs.permissions) {
		return reply{}, &host.Refusal{Code: needs.refusal}
	}
	return req.route.handle(ctx, req)
}

// apologise turns an error into a private reply. Only a refusal's cause is fit for a player.
func (b *Bot) apologise(req *request, err error) (_ reply, outcome string) {
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		err = &host.Refusal{Code: host.Busy}
	}
	if refusal, ok := errors.AsType[*host.Refusal](err); ok {
		rep := private(func(r render.Renderer) rest.Message { return r.Refusal(refusal) })
		rep.repeats = refusal.Code == host.Redelivered
		return rep, "refused"
	}
	b.log.Error("an action failed", "route", req.route.name, "source", req.actor.Source, "cause", err)
	return private(func(r render.Renderer) rest.Message { return r.Note("refusal.failed", "Reference", req.interaction.ID) }), "failed"
}

func (b *Bot) deliver(a *answer, req *request, rep reply, r render.Renderer, m rest.Message) error {
	ctx, cancel := context.WithTimeout(context.Background(), answerWithin)
	defer cancel()
	posted, err := a.send(ctx, rep, m)
	if len(m.Files) > 0 && refusesFiles(err) {
		r.Files = false
		posted, err = a.send(ctx, rep, rep.draw(r))
	}
	if rep.shows == nil {
		return err
	}
	shown := rep.shows.Common()
	if err != nil {
		// The move is made all the same, so try to show it without the interaction.
		b.behind.mark(matchKey{shown.Guild, shown.ID})
		return err
	}
	if rep.redraws {
		posted = req.pressed.id
	}
	if posted > shown.Message {
		err = b.host.NoteMessage(ctx, shown.Guild, shown.ID, posted)
	}
	if d, ok := rep.shows.(view.Duel); ok {
		b.recheck(ctx, d)
	}
	return err
}

func (b *Bot) suggest(req *request) {
	ctx, cancel := context.WithTimeout(context.Background(), firstWithin)
	defer cancel()
	var choices []rest.Choice
	if req.route.suggest != nil && req.actor.Guild != 0 {
		choices = req.route.suggest(ctx, req)
	}
	if err := b.rest.Interaction(req.interaction).Suggest(ctx, choices); err != nil {
		b.log.Debug("cannot answer autocomplete", "route", req.route.name, "cause", err)
	}
}
