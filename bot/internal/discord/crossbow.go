package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
)

const (
	notYourCrossbow host.Code = "not_your_crossbow"
	theyAreUnpaired host.Code = "they_are_unpaired"
)

func (b *Bot) crossbowFeature() feature {
	return feature{commands: []route{
		{name: "crossbow pair", private: true, handle: b.pair},
		{name: "crossbow status", private: true, handle: b.showPairing},
		{name: "crossbow unpair", options: []option{newOption(discordgo.ApplicationCommandOptionUser, "member")}, private: true, handle: b.unpair},
	}}
}

func (b *Bot) pair(ctx context.Context, req *request) (reply, error) {
	if !b.canFollow(ctx, req) {
		return reply{}, &host.Refusal{Code: cannotPost}
	}
	code, err := b.host.OfferPairing(ctx, req.actor)
	if err != nil {
		return reply{}, err
	}
	return private(b.bringNarrator(ctx, req, func(r render.Renderer) rest.Message { return r.PairingCode(code) })), nil
}

// canFollow reports whether the bot could show a crossbow's hunt, which has no interaction to answer.
func (b *Bot) canFollow(ctx context.Context, req *request) bool {
	if _, known := b.Channel(req.actor.Guild, req.actor.Channel); !known && rest.Unreachable(b.findThread(ctx, req.actor.Channel)) {
		return false
	}
	needed := int64(discordgo.PermissionViewChannel | discordgo.PermissionSendMessages)
	if channel, _ := b.Channel(req.actor.Guild, req.actor.Channel); channel.Parent != 0 {
		needed = discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads
	}
	return allows(req.interaction.AppPermissions, needed)
}

func (b *Bot) showPairing(ctx context.Context, req *request) (reply, error) {
	pairing, err := b.host.Pairing(ctx, req.actor)
	return private(func(r render.Renderer) rest.Message { return r.Pairing(pairing, req.actor.Member.ID) }), err
}

// unpair lets a moderator free a channel that someone's crossbow holds.
func (b *Bot) unpair(ctx context.Context, req *request) (reply, error) {
	whose, given := req.member("member")
	if req.err != nil {
		return reply{}, req.err
	}
	if !given || whose.ID == req.actor.Member.ID {
		err := b.host.Unpair(ctx, req.actor, req.actor.Member.ID)
		return private(note("crossbow.unpaired")), err
	}
	if !allows(req.permissions, moderator.permissions) {
		return reply{}, &host.Refusal{Code: notYourCrossbow}
	}
	err := b.host.Unpair(ctx, req.actor, whose.ID)
	if host.Refused(err, host.NotPaired) {
		err = &host.Refusal{Code: theyAreUnpaired, Member: whose}
	}
	return private(func(r render.Renderer) rest.Message { return r.Unpaired(whose) }), err
}
