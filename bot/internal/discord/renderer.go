package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/persistence/id"
)

// renderer suits a server's settings, and what the bot may do in one of its channels.
func (b *Bot) renderer(settings host.Settings, permissions int64) render.Renderer {
	return render.Renderer{
		Printer: text.For(settings.Language, settings.Currency), Settings: settings, SpinPicture: b.options.SpinPicture, Site: b.options.Site,
		Embeds: allows(permissions, discordgo.PermissionEmbedLinks),
		Files:  allows(permissions, discordgo.PermissionAttachFiles),
		Blind:  !allows(permissions, discordgo.PermissionViewChannel),
	}
}

// rendererIn is for when no interaction says what the bot may do. If it cannot tell, it tries everything.
func (b *Bot) rendererIn(ctx context.Context, guild id.Guild, channel id.Channel) render.Renderer {
	settings, _ := b.host.Settings(ctx, guild) // a message in the default language is better than none
	permissions, known := b.OwnPermissions(guild, channel)
	if !known {
		permissions = Permissions
	}
	return b.renderer(settings, permissions)
}

func allows(permissions, needed int64) bool {
	return permissions&needed == needed || permissions&discordgo.PermissionAdministrator != 0
}
