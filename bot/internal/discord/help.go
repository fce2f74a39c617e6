package discord

import (
	"context"
	"slices"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
)

func (b *Bot) helpFeature() feature {
	return feature{
		commands: []route{{name: "help", options: []option{choiceOption("game", "help", render.Topics()[1:])}, private: true, handle: help}},
		controls: map[render.Control]handler{render.TurnHelp: help},
	}
}

func help(_ context.Context, req *request) (reply, error) {
	topic := render.Topic(req.text("game", string(render.Overview)))
	if req.pressed != nil {
		topic = render.Topic(req.next())
	}
	if !slices.Contains(render.Topics(), topic) {
		req.refuse(host.UnknownChoice, string(topic))
	}
	return req.inPlace(func(r render.Renderer) rest.Message { return r.Help(topic) }), req.err
}
