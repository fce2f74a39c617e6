package discord

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

// Game is what Discord needs of a game.
type Game struct {
	render.Game
	Routes  []Route
	Profile func(context.Context, *host.Host, id.Guild, id.User) ([]render.Tile, error)
	Sweep   Sweep // nil if it has none
}

// Feature is a part of the bot that is no game and lives in a package of its own, such as the crossbow.
type Feature struct {
	Routes []Route
	// ChannelDeleted removes whatever the feature has stored for a channel.
	ChannelDeleted func(context.Context, id.Guild, id.Channel) error
}

// Handler answers a command or a button. Args is the command's options, or the button's arguments.
// It returns a *host.Refusal for whatever the member can mend.
type Handler[Args any] func(context.Context, *Request, Args) (Reply, error)

// Route is a slash command or a button, with its handler.
type Route struct {
	name      string // a command's words, as in "wumpus move", or the separator and a button's name
	options   []option
	private   bool
	oneAction bool
	needs     Requirement
	handle    func(context.Context, *Request) (Reply, error)
	controls  *controlsRoute // set by Controls
	suggest   func(context.Context, *Request) []rest.Choice
}

// Command routes a slash command. Options is a struct whose tags both define the command's options and
// decode them; optionsOf describes the tags. The command's description is the message command.WORD.WORD.
func Command[Options any](name string, handle Handler[Options], choices ...ChoiceList) Route {
	options := optionsOf(reflect.TypeFor[Options](), choices)
	return Route{name: name, options: options, handle: func(ctx context.Context, req *Request) (Reply, error) {
		var given Options
		if err := req.decodeOptions(options, reflect.ValueOf(&given).Elem()); err != nil {
			return Reply{}, err
		}
		return handle(ctx, req, given)
	}}
}

// Button routes the presses of one kind of button or select.
func Button[Args any](customID render.CustomID[Args], handle Handler[Args]) Route {
	return Route{name: render.Separator + string(customID), handle: func(ctx context.Context, req *Request) (Reply, error) {
		args, ok := customID.Parse(req.parts)
		if !ok {
			return Reply{}, &host.Refusal{Code: UnknownRoute}
		}
		return handle(ctx, req, args)
	}}
}

// withArgs lets a button's handler answer a command that has no options, as if a button with these arguments were pressed.
func withArgs[Args any](handle Handler[Args], args Args) Handler[render.None] {
	return func(ctx context.Context, req *Request, _ render.None) (Reply, error) {
		return handle(ctx, req, args)
	}
}

// InChannel is withArgs for a command that means whichever match the channel holds.
func InChannel(handle Handler[host.Target]) Handler[render.None] {
	return withArgs(handle, host.Target{})
}

// Private shows a slow command's "thinking" placeholder to its member alone. Use it if the reply is usually private.
func (r Route) Private() Route {
	r.private = true
	return r
}

// OneAction saves a read for a frequent route whose handler runs one action and needs no Request.Settings.
// The action then admits the member, and finds the settings in which the reply is drawn.
func (r Route) OneAction() Route {
	r.oneAction = true
	return r
}

// Needs refuses members who lack a permission.
func (r Route) Needs(needs Requirement) Route {
	r.needs = needs
	return r
}

// Suggest answers autocomplete for the command's option that is tagged so.
func (r Route) Suggest(suggest func(context.Context, *Request) []rest.Choice) Route {
	r.suggest = suggest
	return r
}

// Requirement is a permission that the bot checks itself, because a server can lift Discord's own check.
type Requirement struct {
	permissions int64
	refusal     host.Code
}

var (
	Admin     = Requirement{discordgo.PermissionManageServer, needsAdmin}
	Moderator = Requirement{discordgo.PermissionManageMessages, needsModerator}
)

// routes is everything that the bot answers to.
type routes struct {
	commands []Route // in the order in which they are registered
	byName   map[string]Route
}

func (b *Bot) allRoutes() routes {
	var all []Route
	for _, game := range b.options.Games {
		all = append(all, game.Routes...)
	}
	all = slices.Concat(all, walletRoutes(), b.shopRoutes(), b.profileRoutes(), b.boardRoutes(), fairRoutes(), pingRoutes(), threadRoutes())
	for _, feature := range b.options.Features {
		all = append(all, feature.Routes...)
	}
	all = slices.Concat(all, b.privacyRoutes(), b.adminRoutes(), b.helpRoutes())

	rs := routes{byName: map[string]Route{}}
	for _, r := range all {
		if _, taken := rs.byName[r.name]; taken {
			panic("discord: two routes are named " + r.name)
		}
		rs.byName[r.name] = r
		if !strings.HasPrefix(r.name, render.Separator) {
			rs.commands = append(rs.commands, r)
		}
	}
	return rs
}
