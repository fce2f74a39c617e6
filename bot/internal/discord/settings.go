package discord

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/config"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/games/credit"
)

const longestRate = 10

func settingOptions() []option {
	number := func(name host.Setting) option {
		return newOption(discordgo.ApplicationCommandOptionInteger, string(name))
	}
	return []option{
		number(host.StartingCredits), number(host.DailyCredits), number(host.MaxBet), number(host.MaxStake), number(host.GiftLimit),
		textOption(string(host.SlotRate), longestRate), number(host.WakePercent), textOption(string(host.Currency), host.MaxCurrency),
		choiceOption(string(host.Language), "language", text.Languages()), choiceOption("reset", "setting", host.SettingNames()),
	}
}

// settings shows a server's settings, after changing any that are given.
func (b *Bot) settings(ctx context.Context, req *request) (reply, error) {
	chosen, reset := req.choices(), host.Setting(req.text("reset", ""))
	if req.err == nil && len(req.options) > 0 {
		var settings host.Settings
		if settings, req.err = b.host.Choose(ctx, req.actor, chosen, reset); req.err == nil {
			req.settings = settings // so that the answer is in the new language
		}
	}
	return private(render.Renderer.ServerSettings), req.err
}

func (in *input) choices() host.Choices {
	chosen := host.Choices{
		StartingCredits: in.creditSetting(host.StartingCredits), DailyCredits: in.creditSetting(host.DailyCredits),
		MaxBet: in.creditSetting(host.MaxBet), MaxStake: in.creditSetting(host.MaxStake), GiftLimit: in.creditSetting(host.GiftLimit),
		Currency: in.textSetting(host.Currency), Language: in.textSetting(host.Language),
	}
	if in.has(string(host.WakePercent)) {
		chosen.WakePercent = new(int(in.number(string(host.WakePercent))))
	}
	if typed := in.textSetting(host.SlotRate); typed != nil {
		rate, err := config.ParseRate(*typed)
		if chosen.SlotRate = &rate; err != nil {
			in.refuse(host.BadRate, *typed)
		}
	}
	if language := chosen.Language; language != nil && !slices.Contains(text.Languages(), *language) {
		in.refuse(host.UnknownChoice, *language)
	}
	return chosen
}

func (in *input) creditSetting(name host.Setting) *credit.Cents {
	if !in.has(string(name)) {
		return nil
	}
	amount, err := host.CreditSetting(name, in.number(string(name)))
	in.fail(err)
	return amount
}

func (in *input) textSetting(name host.Setting) *string {
	if !in.has(string(name)) {
		return nil
	}
	return new(strings.TrimSpace(in.text(string(name), "")))
}
