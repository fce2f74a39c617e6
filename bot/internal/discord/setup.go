package discord

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/persistence/id"
)

// setupRoutes are among the adminRoutes. Each pick is stored at once, so the set-up has no state, and can be left at any step.
func (b *Bot) setupRoutes() []Route {
	return []Route{
		Command("admin setup", withArgs(b.showSetup, render.SetupArgs{Step: render.SetupChannel})),
		Button(render.ShowSetup, b.showSetup), Button(render.PickChannel, b.pickChannel), Button(render.PickSettings, b.pickSetting),
	}
}

func (b *Bot) showSetup(ctx context.Context, req *Request, args render.SetupArgs) (Reply, error) {
	if !slices.Contains(render.SetupSteps, args.Step) {
		return Reply{}, &host.Refusal{Code: UnknownRoute}
	}
	switches, err := req.Host.GameSwitches(ctx, req.Actor.Guild)
	setup := render.Setup{
		Channels: req.channelsToChoose(), Switches: switches, Games: len(req.Host.Switches()), Languages: b.options.Words.Languages(), Now: req.Host.Now(),
	}
	return req.InPlace(func(r render.Renderer) rest.Message { return r.SetupCard(args.Step, setup) }), err
}

// channelsToChoose starts with the admin's own channel, so that one for which the menu has no room can be chosen from inside.
func (req *Request) channelsToChoose() (channels []render.NamedChannel) {
	for _, channel := range req.Bot.PlayableBy(req.Actor.Guild, req.Member()) {
		about, _ := req.Bot.Channel(req.Actor.Guild, channel)
		switch named := (render.NamedChannel{ID: channel, Name: about.Name}); {
		case about.Parent != 0 || about.HiddenFromBot:
		case channel == req.Actor.Channel:
			channels = slices.Insert(channels, 0, named)
		default:
			channels = append(channels, named)
		}
	}
	return channels
}

// channelGone refuses a channel that was deleted or hidden after a menu offered it.
const channelGone host.Code = "channel_gone"

func (b *Bot) pickChannel(ctx context.Context, req *Request, _ render.None) (Reply, error) {
	var channel id.Channel
	if picked := strings.Join(req.Picked, ","); picked != render.EveryChannel {
		offered := req.channelsToChoose()
		i := slices.IndexFunc(offered, func(c render.NamedChannel) bool { return c.ID.String() == picked })
		if i < 0 {
			return Reply{}, &host.Refusal{Code: channelGone}
		}
		channel = offered[i].ID
	}
	if err := req.Host.KeepGamesTo(ctx, req.Actor, channel); err != nil {
		return Reply{}, err
	}
	return b.showSetup(ctx, req, render.SetupArgs{Step: render.SetupLanguage})
}

func (b *Bot) pickSetting(ctx context.Context, req *Request, args render.SettingArgs) (Reply, error) {
	o, ok := b.optionOf(args.Setting, strings.Join(req.Picked, ","))
	if !ok || !slices.Contains(render.SetupSteps, args.Then) {
		return Reply{}, &host.Refusal{Code: UnknownRoute}
	}
	if _, err := changeSettings(ctx, req, o); err != nil {
		return Reply{}, err
	}
	return b.showSetup(ctx, req, render.SetupArgs{Step: args.Then})
}

// optionOf turns a menu's value into the option of /admin settings that does the same.
func (b *Bot) optionOf(setting host.Setting, value string) (_ settingsOptions, ok bool) {
	number, err := strconv.ParseInt(value, 10, 32)
	switch {
	case setting == host.Language:
		return settingsOptions{Language: &value}, slices.Contains(b.options.Words.Languages(), value)
	case setting == host.TimeZone:
		return settingsOptions{TimeZone: &value}, true
	case setting == host.Betting:
		allowed, err := strconv.ParseBool(value)
		return settingsOptions{Betting: &allowed}, err == nil
	case value == render.NoLimit:
		return settingsOptions{Reset: setting}, setting == host.MaxStake || setting == host.GiftLimit
	}
	o, known := map[host.Setting]settingsOptions{
		host.MaxBet: {MaxBet: &number}, host.MaxStake: {MaxStake: &number}, host.GiftLimit: {GiftLimit: &number},
		host.MinAccountDays: {MinAccountDays: new(int(number))},
	}[setting]
	return o, known && err == nil
}
