package discord

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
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

// definitions nests the commands by their words. Descriptions are the messages command.WORD.WORD.OPTION.
func (rs routes) definitions(p *text.Printer) []rest.Command {
	var root rest.Option
	for _, r := range rs.commands {
		r.define(p, &root, strings.Fields(r.name), "")
	}
	commands := make([]rest.Command, len(root.Options))
	for i, top := range root.Options {
		commands[i] = rest.Command{
			Name: top.Name, Description: top.Description, Options: top.Options,
			Permissions: rs.commonNeeds(top.Name), Contexts: rest.InServers(), Installs: rest.InServers(),
		}
	}
	return commands
}

func (r route) define(p *text.Printer, parent *rest.Option, words []string, key string) {
	if len(words) == 0 {
		parent.Type = discordgo.ApplicationCommandOptionSubCommand
		for _, o := range r.options {
			o.Description = p.Say("command" + key + "." + o.Name)
			for _, value := range o.choices {
				o.Choices = append(o.Choices, rest.TextChoice(p.Say("choice."+o.kind+"."+value), value))
			}
			parent.Options = append(parent.Options, o.Option)
		}
		return
	}
	key += "." + words[0]
	i := slices.IndexFunc(parent.Options, func(o rest.Option) bool { return o.Name == words[0] })
	if i < 0 {
		i = len(parent.Options)
		parent.Options = append(parent.Options,
			rest.Option{Type: discordgo.ApplicationCommandOptionSubCommandGroup, Name: words[0], Description: p.Say("command" + key)})
	}
	r.define(p, &parent.Options[i], words[1:], key)
}

// commonNeeds is what all of a command's subcommands need: Discord can hide only a whole command.
func (rs routes) commonNeeds(command string) int64 {
	common := int64(-1)
	for _, r := range rs.commands {
		if top, _, _ := strings.Cut(r.name, " "); top == command {
			common &= r.needs.permissions
		}
	}
	return common
}
