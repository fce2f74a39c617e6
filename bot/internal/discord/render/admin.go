package render

import (
	"slices"
	"strconv"

	"arbalest/bot/internal/calendar"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/persistence/id"
)

const (
	StopMatch CustomID[MatchArgs]     = "admin-end"
	EndSeason CustomID[EndSeasonArgs] = "admin-season"
)

type MatchArgs struct{ Match id.Match }

type EndSeasonArgs struct {
	Season        int
	ResetBalances bool
}

func (r Renderer) Adjusted(a view.Adjusted) rest.Message {
	m := r.Note("admin.adjusted", "Name", Escape(a.Member.Name),
		"Before", r.Credits(a.Before), "After", r.Credits(a.After), "Change", r.Change(a.After-a.Before))
	if a.Held > 0 {
		m.Content += "\n" + r.Say("wallet.held", "Held", r.Credits(a.Held))
	}
	return m
}

// ServerSettings shows the settings that the renderer has.
func (r Renderer) ServerSettings(today calendar.Day) rest.Message {
	s := r.Settings
	limit := func(amount *credit.Cents) string {
		if amount == nil {
			return r.Say("settings.no_limit")
		}
		return r.Credits(*amount)
	}
	return r.Message(Card{Title: r.Say("settings.title"), Colour: Blue, Lines: []string{r.Say("settings.list",
		"Start", r.Credits(s.StartingCredits), "Daily", r.Credits(s.DailyCredits),
		"MaxBet", r.Credits(s.MaxBet), "MaxStake", limit(s.MaxStake), "GiftLimit", limit(s.GiftLimit), "AccountDays", strconv.Itoa(s.MinAccountDays),
		"Rate", r.Credits(credit.Cents(s.SlotRate)), "Return", r.Percent(s.SlotRate.Return()), "Wake", strconv.Itoa(s.WakePercent),
		"Betting", r.Say("settings.betting."+strconv.FormatBool(!s.NoBetting)),
		"Language", r.Say("choice.language."+r.Language()), "Zone", Escape(s.TimeZone.String()), "DayEnds", Relative(today.End))}})
}

// switchesShown is as many as fit in a message without an embed.
const switchesShown = 25

func (r Renderer) GameSwitches(games []host.Switch, switches []host.GameSwitch) rest.Message {
	c := Card{Title: r.Say("switches.title"), Colour: Blue}
	for _, game := range games {
		byDefault := host.GameSwitch{Game: string(game), Allowed: true}
		if i := slices.IndexFunc(switches, func(s host.GameSwitch) bool { return s.Channel == 0 && s.Game == string(game) }); i >= 0 {
			byDefault = switches[i]
		}
		c.Add(r.gameSwitch(byDefault, r.Say("switches.default")))
	}
	switches = slices.DeleteFunc(slices.Clone(switches), func(s host.GameSwitch) bool { return s.Channel == 0 })
	for _, s := range switches[:min(len(switches), switchesShown)] {
		c.Add(r.gameSwitch(s, ChannelLink(s.Channel)))
	}
	if len(switches) > switchesShown {
		c.Add(r.Count("switches.more", len(switches)-switchesShown))
	}
	c.Add("", r.Say("switches.how"))
	return r.Message(c)
}

func (r Renderer) gameSwitch(s host.GameSwitch, where string) string {
	if s.Allowed {
		return r.Say("switches.on", "Where", where, "Game", r.Say("choice.game."+s.Game))
	}
	return r.Say("switches.off", "Where", where, "Game", r.Say("choice.game."+s.Game))
}

// OfferStop asks which game to end, and says what will become of its stakes.
func (r Renderer) OfferStop(running []view.OpenMatch) rest.Message {
	question := r.Say("admin.offer_stop")
	var buttons Row
	for _, game := range running {
		question += "\n" + r.Say("admin.running."+string(game.Kind), "Name", Escape(game.Starter.Name))
		buttons = append(buttons, Button(Danger, "", r.Say("button.stop."+string(game.Kind)), StopMatch.With(MatchArgs{game.ID})))
	}
	return Ask(question, buttons)
}

func (r Renderer) OfferSeasonEnd(season int) rest.Message {
	return Ask(r.Say("season.offer", "Season", strconv.Itoa(season), "Start", r.Credits(r.Settings.StartingCredits)), Row{
		Button(Primary, "", r.Say("button.season_keep"), EndSeason.With(EndSeasonArgs{Season: season})),
		Button(Danger, "", r.Say("button.season_reset"), EndSeason.With(EndSeasonArgs{Season: season, ResetBalances: true})),
	})
}

// SeasonEnd announces the top of each board that anyone was on.
func (r Renderer) SeasonEnd(s view.Season, boards []view.Board) rest.Message {
	number := strconv.Itoa(s.Number)
	c := Card{Title: r.Say("season.title", "Season", number), Colour: Gold}
	for _, board := range boards {
		if len(board.Rows) == 0 {
			continue
		}
		c.Add(Bold(r.BoardTitle(board.Name)))
		for _, row := range board.Rows[:min(len(board.Rows), len(medals))] {
			c.Add(r.boardRow(board.Unit, row))
		}
		c.Add("")
	}
	if s.ResetTo == nil {
		c.Add(r.Say("season.kept", "Next", strconv.Itoa(s.Number+1)))
	} else {
		c.Add(r.Say("season.reset", "Next", strconv.Itoa(s.Number+1), "Start", r.Credits(*s.ResetTo)))
	}
	c.Add(r.Say("season.archive", "Season", number))
	return r.Message(c)
}
