package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
)

func (b *Bot) adminFeature() feature {
	web := []option{choiceOption("action", "web", host.PageChanges()), newOption(discordgo.ApplicationCommandOptionChannel, "channel")}
	return feature{commands: []route{{name: "admin web", options: web, private: true, needs: admin, handle: b.changePage}}}
}

func (b *Bot) changePage(ctx context.Context, req *request) (reply, error) {
	change := host.PageChange(req.text("action", string(host.OpenPage)))
	channel := req.channel("channel", req.actor.Channel)
	if req.err != nil {
		return reply{}, req.err
	}
	page, err := b.host.ChangePage(ctx, req.actor, change, channel)
	return private(func(r render.Renderer) rest.Message { return r.Page(page, change, channel) }), err
}
