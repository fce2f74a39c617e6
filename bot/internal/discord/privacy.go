package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
)

const cannotAttach host.Code = "cannot_attach"

func (b *Bot) privacyFeature() feature {
	return feature{
		commands: []route{
			{name: "mydata export", private: true, handle: b.exportData},
			{name: "mydata delete", private: true, handle: b.askToErase},
		},
		controls: map[render.Control]handler{render.EraseData: b.erase},
	}
}

func (b *Bot) exportData(ctx context.Context, req *request) (reply, error) {
	if !allows(req.interaction.AppPermissions, discordgo.PermissionAttachFiles) {
		return reply{}, &host.Refusal{Code: cannotAttach}
	}
	sections, err := b.host.Dossier(ctx, req.actor)
	if err != nil {
		return reply{}, err
	}
	// Made here, not while drawing, because a long history takes long enough to need a deferral.
	file, err := render.DossierFile(req.actor, sections)
	return private(func(r render.Renderer) rest.Message { return r.Dossier(file) }), err
}

func (b *Bot) askToErase(ctx context.Context, req *request) (reply, error) {
	wallet, err := b.host.Erasable(ctx, req.actor)
	return private(func(r render.Renderer) rest.Message { return r.OfferErasure(wallet) }), err
}

func (b *Bot) erase(ctx context.Context, req *request) (reply, error) {
	return req.inPlace(note("privacy.erased")), b.host.Erase(ctx, req.oncePerMessage())
}
