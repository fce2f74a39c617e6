package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
)

// features is everything that the bot answers to, in the order in which commands are registered.
func (b *Bot) features() []feature {
	return []feature{
		b.slotsFeature(), b.huntFeature(), b.battleFeature(), b.duelFeature(), b.walletFeature(),
		b.boardFeature(), b.fairFeature(), b.crossbowFeature(), b.narratorFeature(), b.privacyFeature(), b.adminFeature(), b.helpFeature(),
	}
}

type feature struct {
	commands     []route
	controls     map[render.Control]handler
	controlsNeed requirement
}

type handler func(context.Context, *request) (reply, error)

// route is a slash command or a control.
type route struct {
	name    string // a command's words, as in "wumpus move"
	options []option
	private bool // who sees the placeholder if the handler is slow
	needs   requirement
	handle  handler
	suggest func(context.Context, *request) []rest.Choice
}

// requirement is checked by the bot, because a server can lift Discord's own check.
type requirement struct {
	permissions int64
	refusal     host.Code
}

var (
	admin     = requirement{discordgo.PermissionManageServer, needsAdmin}
	moderator = requirement{discordgo.PermissionManageMessages, needsModerator}
)

type option struct {
	rest.Option
	choices []string // each named by the message choice.KIND.VALUE
	kind    string
}

func newOption(kind discordgo.ApplicationCommandOptionType, name string) option {
	return option{Option: rest.Option{Type: kind, Name: name}}
}

func amountOption(name string) option {
	o := newOption(discordgo.ApplicationCommandOptionInteger, name)
	o.Min = 1
	return o
}

func textOption(name string, maxLength int) option {
	o := newOption(discordgo.ApplicationCommandOptionString, name)
	o.MaxLength = maxLength
	return o
}

func choiceOption[Value ~string](name, kind string, values []Value) option {
	o := newOption(discordgo.ApplicationCommandOptionString, name)
	o.kind = kind
	for _, value := range values {
		o.choices = append(o.choices, string(value))
	}
	return o
}

func (o option) required() option {
	o.Required = true
	return o
}

type routes struct {
	commands []route
	byName   map[string]route // a control's name starts with the separator, so the two cannot clash
}

func newRoutes(features []feature) routes {
	rs := routes{byName: map[string]route{}}
	for _, f := range features {
		rs.commands = append(rs.commands, f.commands...)
		all := f.commands
		for control, handle := range f.controls {
			all = append(all, route{name: render.Separator + string(control), needs: f.controlsNeed, handle: handle})
		}
		for _, r := range all {
			if _, taken := rs.byName[r.name]; taken {
				panic("discord: two routes are named " + r.name)
			}
			rs.byName[r.name] = r
		}
	}
	return rs
}
