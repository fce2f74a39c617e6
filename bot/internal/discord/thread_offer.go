package discord

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

// The id of the button that starts a game in a thread holds the refused request, so it outlives a restart like any other.
// A press is kept as its own id. A command is kept as its name and then a value for each of its options, empty if left out.
const (
	threadForPress   = "thread"
	threadForCommand = "thread-run"

	maxCustomID = 100
)

// offerThread adds to the refusal of a start in a busy channel either the button for a thread, or why there is none.
func (req *Request) offerThread(r render.Renderer, refusal rest.Message) rest.Message {
	_, obstacle := req.threadPlace()
	button := req.threadButtonID()
	if obstacle == nil && button == "" {
		obstacle = &host.Refusal{Code: noThreadsHere}
	}
	if obstacle != nil {
		return render.Prefaced(refusal.Content, r.Refusal(obstacle))
	}
	return render.Ask(refusal.Content, render.Row{render.Button(render.Primary, "🧵", r.Say("button.start_in_thread"), button)})
}

// threadButtonID is empty if the request does not fit in an id.
func (req *Request) threadButtonID() string {
	parts := []string{threadForCommand, req.route.name}
	if req.Pressed != nil {
		parts = append([]string{threadForPress + req.route.name}, req.parts...)
	}
	for _, o := range req.route.options {
		value := ""
		if given, found := req.optionValue(o.Name); found {
			value = url.PathEscape(fmt.Sprint(given))
		}
		parts = append(parts, value)
	}
	written := strings.Join(parts, render.Separator)
	if len(written) > maxCustomID || len(req.Picked) > 0 {
		return ""
	}
	return written
}

// refusedPress rebuilds the press that a button for a thread holds.
func (req *Request) refusedPress(context.Context) (*Request, error) {
	refused := *req
	if len(req.parts) > 0 {
		refused.route, refused.parts = req.Bot.routes.byName[render.Separator+req.parts[0]], req.parts[1:]
	}
	return &refused, nil
}

// refusedCommand rebuilds the command that a button for a thread holds.
func (req *Request) refusedCommand(ctx context.Context) (*Request, error) {
	if len(req.parts) == 0 {
		return nil, &host.Refusal{Code: UnknownRoute}
	}
	refused := *req
	refused.route, refused.parts, refused.Pressed = req.Bot.routes.byName[req.parts[0]], nil, nil
	refused.resolved = gateway.Resolved{Users: map[string]*discordgo.User{}, Members: map[string]*discordgo.Member{}}
	values := req.parts[1:]
	if len(values) > len(refused.route.options) {
		return nil, &host.Refusal{Code: UnknownRoute}
	}
	for i, written := range values {
		if written == "" {
			continue
		}
		o := refused.route.options[i]
		value, err := parseOptionValue(o, written)
		if err != nil {
			return nil, &host.Refusal{Code: UnknownRoute}
		}
		refused.options = append(refused.options, &discordgo.ApplicationCommandInteractionDataOption{Name: o.Name, Type: o.Type, Value: value})
		if o.Type == discordgo.ApplicationCommandOptionUser {
			if err := refused.fetchMember(ctx, written); err != nil {
				return nil, err
			}
		}
	}
	return &refused, nil
}

// parseOptionValue gives a value the type that it has in Discord's JSON.
func parseOptionValue(o option, written string) (any, error) {
	text, err := url.PathUnescape(written)
	switch {
	case err != nil:
		return nil, err
	case o.Type == discordgo.ApplicationCommandOptionInteger:
		return strconv.ParseFloat(text, 64)
	case o.Type == discordgo.ApplicationCommandOptionBoolean:
		return strconv.ParseBool(text)
	default:
		return text, nil
	}
}

// fetchMember asks Discord for what a command would have carried. The member may have left since, or changed their name.
func (req *Request) fetchMember(ctx context.Context, written string) error {
	user, err := id.Parse[id.User](written)
	if err != nil {
		return &host.Refusal{Code: UnknownRoute}
	}
	member, err := req.Bot.rest.Member(ctx, req.Actor.Guild, user)
	switch {
	case hasLeft(err):
		return &host.Refusal{Code: host.NotAMember}
	case err != nil:
		return req.refuseThread(err)
	}
	req.resolved.Users[written], req.resolved.Members[written] = member.User, &member
	return nil
}
