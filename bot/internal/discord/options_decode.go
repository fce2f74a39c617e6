package discord

import (
	"math"
	"reflect"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

const (
	unknownOption host.Code = "unknown_option" // sets Text to the option's name
	isCategory    host.Code = "category"       // sets Text to the category's name
)

// decodeOptions fills the struct that optionsOf made the options from. It does not trust Discord's client to have checked anything.
func (req *Request) decodeOptions(options []option, into reflect.Value) error {
	if err := req.checkOptionsKnown(options); err != nil {
		return err
	}
	for i, o := range options {
		given, found := req.optionValue(o.Name)
		if !found && o.Required {
			return o.missing()
		}
		if !found || o.orThisBot && given == req.interaction.AppID {
			continue
		}
		value, err := req.decodeOption(o, given)
		if err != nil {
			return err
		}
		field := into.Field(i)
		if field.Kind() == reflect.Pointer {
			field.Set(reflect.New(field.Type().Elem()))
			field = field.Elem()
		}
		field.Set(reflect.ValueOf(value).Convert(field.Type()))
	}
	return nil
}

// optionValue is an option's value as Discord sent it.
func (req *Request) optionValue(name string) (_ any, found bool) {
	for _, given := range req.options {
		if given.Name == name {
			return given.Value, true
		}
	}
	return nil, false
}

// checkOptionsKnown refuses the options of a command that only shares a name with ours, such as one that an earlier
// bot registered in the server. Ignoring them would do something that the member did not ask for.
func (req *Request) checkOptionsKnown(options []option) error {
	for _, given := range req.options {
		if !slices.ContainsFunc(options, func(o option) bool { return o.Name == given.Name }) {
			return &host.Refusal{Code: unknownOption, Text: given.Name}
		}
	}
	return nil
}

func (o option) missing() error { return &host.Refusal{Code: missingOption, Text: o.Name} }

func (req *Request) decodeOption(o option, given any) (any, error) {
	switch value := given.(type) {
	case bool:
		if o.Type == discordgo.ApplicationCommandOptionBoolean {
			return value, nil
		}
	case float64:
		if o.Type == discordgo.ApplicationCommandOptionInteger {
			return wholeNumber(value)
		}
	case string:
		return req.decodeText(o, value)
	}
	return nil, o.missing()
}

// decodeText also reads members, channels and roles, whose ids Discord sends as text.
func (req *Request) decodeText(o option, value string) (any, error) {
	switch o.Type {
	case discordgo.ApplicationCommandOptionString:
		if o.choices.values != nil && !slices.Contains(o.choices.values, value) {
			return nil, &host.Refusal{Code: host.UnknownChoice, Text: value}
		}
		return value, nil
	case discordgo.ApplicationCommandOptionUser:
		return req.resolveMember(o, value)
	case discordgo.ApplicationCommandOptionChannel:
		return req.resolveChannel(o, value)
	case discordgo.ApplicationCommandOptionRole:
		if role, err := id.ParseRole(value); err == nil {
			return role, nil
		}
		return nil, o.missing()
	default:
		return nil, o.missing()
	}
}

// wholeNumber clamps a huge number instead of refusing it, so that the action's own limit is the one that the member is told.
func wholeNumber(value float64) (int64, error) {
	const beyondAnyLimit = 1 << 60
	if value != math.Trunc(value) {
		return 0, &host.Refusal{Code: notWhole, Text: strconv.FormatFloat(value, 'f', -1, 64)}
	}
	return int64(min(max(value, -beyondAnyLimit), beyondAnyLimit)), nil
}

// resolveMember accepts only a person who is in this server, unless the option allows one who has left.
func (req *Request) resolveMember(o option, user string) (view.Member, error) {
	inServer := req.resolved.Members[user]
	if req.resolved.Users[user] == nil || inServer == nil && !o.mayHaveLeft {
		return view.Member{}, &host.Refusal{Code: host.NotAMember}
	}
	var nick string
	if inServer != nil {
		nick = inServer.Nick
	}
	member, ok := memberOf(req.resolved.Users[user], nick)
	if !ok || req.resolved.Users[user].Bot {
		return view.Member{}, &host.Refusal{Code: botMember}
	}
	return member, nil
}

// resolveChannel accepts any channel but a category, which has no games of its own.
func (req *Request) resolveChannel(o option, value string) (id.Channel, error) {
	channel, err := id.Parse[id.Channel](value)
	if err != nil {
		return 0, o.missing()
	}
	if about := req.resolved.Channels[value]; about != nil && about.Type == discordgo.ChannelTypeGuildCategory {
		return 0, &host.Refusal{Code: isCategory, Text: about.Name}
	}
	return channel, nil
}
