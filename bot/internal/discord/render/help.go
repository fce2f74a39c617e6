package render

import (
	"slices"
	"strconv"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/games/battle"
)

// Topic is a page of help.
type Topic string

const (
	Overview     Topic = "overview"
	AboutSlots   Topic = "slots"
	AboutWumpus  Topic = "wumpus"
	AboutBattle  Topic = "battle"
	AboutDuels   Topic = "duel"
	AboutCredits Topic = "credits"
)

func Topics() []Topic {
	return []Topic{Overview, AboutSlots, AboutWumpus, AboutBattle, AboutDuels, AboutCredits}
}

// Help gives the rules with this server's figures, and a button for the first step.
func (r Renderer) Help(topic Topic) rest.Message {
	s, odds := r.Settings, battle.StandardOdds()
	body := r.Say("help.body."+string(topic),
		"Start", r.Credits(s.StartingCredits), "Daily", r.Credits(s.DailyCredits),
		"Rate", r.Rate(s.SlotRate), "Return", r.Percent(s.SlotRate.Return()), "MaxBet", r.Credits(s.MaxBet),
		"Wake", strconv.Itoa(s.WakePercent), "Prize", r.Credits(host.WinPrize), "ArrowPrize", r.Credits(host.ArrowPrize),
		"Prizes", strconv.Itoa(host.PrizesPerDay), "Idle", r.Number(int64(host.IdleLimit.Minutes())),
		"Side", r.Credits(odds.Side), "Draw", r.Credits(odds.Draw),
		"ChallengeTime", r.Number(int64(host.ChallengeTime.Minutes())), "TurnTime", r.Number(int64(host.TurnTime.Minutes())),
		"Rated", strconv.Itoa(host.RatedPerDay))
	var tabs row
	for _, other := range Topics() {
		tabs = append(tabs, disabledIf(other == topic, button(secondary, "", r.Say("choice.help."+string(other)), TurnHelp.with(string(other)))))
	}
	const tabsPerRow = 3
	rows := slices.AppendSeq([]row{r.firstSteps(topic)}, slices.Chunk(tabs, tabsPerRow))
	return r.message(card{title: r.Say("help.title." + string(topic)), colour: neutral, lines: []string{body}, rows: rows})
}

func (r Renderer) firstSteps(topic Topic) row {
	spin := r.spinAnew(r.Settings.DefaultBet())
	hunt := button(primary, "🏹", r.Say("button.hunt"), StartHunt.with("false"))
	fight := button(primary, "⚓", r.Say("button.battle"), StartBattle.with())
	duel := button(primary, "⚔️", r.Say("button.duel"), StartDuel.with())
	switch topic {
	case AboutSlots:
		return row{spin}
	case AboutWumpus:
		return row{hunt, button(secondary, "", r.Say("button.party"), StartHunt.with("true"))}
	case AboutBattle:
		return row{fight}
	case AboutDuels:
		return row{duel}
	case AboutCredits:
		return row{button(success, "🎁", r.Say("button.daily"), ClaimDaily.with())}
	default:
		return row{spin, hunt, fight, duel}
	}
}
