package render

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
)

// Control is the first part of a button's id, and says what the button does. The
// rest, apart by slashes, is all that a press needs, so buttons outlive a restart.
// Old messages keep their ids: a control's parts may grow but never change.
type Control string

const (
	SpinAgain Control = "spin"      // bet, owner, spin number, whether the message stays
	SpinAnew  Control = "spin-anew" // bet

	StartHunt Control = "hunt-start" // party
	ShowHunt  Control = "hunt"       // match, turn
	Walk      Control = "hunt-walk"  // match, turn, room
	Aim       Control = "hunt-aim"   // match, turn, path
	Release   Control = "hunt-shoot" // match, turn, path
	AskToQuit Control = "hunt-ask"   // match, turn
	Quit      Control = "hunt-quit"  // match, turn

	StartBattle Control = "battle-start"
	NextRound   Control = "battle-next" // match, turn
	RunToTheEnd Control = "battle-run"  // match, turn
	ChooseBet   Control = "battle-pick" // match, turn, result
	PlaceBet    Control = "battle-bet"  // match, turn, result, credits

	StartDuel      Control = "duel-start"
	Rematch        Control = "duel-again"  // match
	Accept         Control = "duel-accept" // match, turn
	CallOff        Control = "duel-off"    // match, turn, a word that keeps ids apart
	TakeHelm       Control = "duel-helm"   // match, turn
	PlaceRandom    Control = "duel-random" // match, turn
	PlaceFleet     Control = "duel-sail"   // match, turn, fleet
	AimSalvo       Control = "duel-aim"    // match, turn, cells, and for a select, which adds its own, a word that keeps ids apart
	FillSalvo      Control = "duel-fill"   // match, turn, cells
	FireAt         Control = "duel-fire"   // as AimSalvo
	AskToSurrender Control = "duel-ask"    // match, turn
	Surrender      Control = "duel-quit"   // match, turn

	ClaimDaily  Control = "daily"
	TurnHistory Control = "history" // page
	TurnBoard   Control = "board"   // board, page, owner, a word that keeps ids apart, season
	RotateSeed  Control = "rotate"  // the start of the live seed's hash
	EarlierSeed Control = "seed"    // the pair that is shown now
	TurnHelp    Control = "help"    // topic
	EraseData   Control = "erase"

	StopGame  Control = "admin-end"    // match
	EndSeason Control = "admin-season" // season, whether balances are reset
)

// Separator comes between the parts of a button's id.
const Separator = "/"

func (c Control) with(parts ...string) string {
	return strings.Join(append([]string{string(c)}, parts...), Separator)
}

// in names the match and turn, so that a button from an earlier turn can be told from a current one.
func (c Control) in(g view.Game, parts ...string) string {
	return c.with(append([]string{string(g.ID), strconv.Itoa(g.Turn)}, parts...)...)
}

// always is in, for a button that no later turn puts out of date.
func (c Control) always(g view.Game, parts ...string) string {
	g.Turn = host.Latest
	return c.in(g, parts...)
}

type row = []discordgo.MessageComponent

const buttonsPerRow = 5

const (
	primary   = discordgo.PrimaryButton
	secondary = discordgo.SecondaryButton
	success   = discordgo.SuccessButton
	warning   = discordgo.DangerButton
)

func button(style discordgo.ButtonStyle, emoji, label, id string) discordgo.Button {
	b := discordgo.Button{Style: style, Label: label, CustomID: id}
	if emoji != "" {
		b.Emoji = &discordgo.ComponentEmoji{Name: emoji}
	}
	return b
}

func disabledIf(disabled bool, b discordgo.Button) discordgo.Button {
	b.Disabled = disabled
	return b
}

// pager is absent from a list of one page.
func (r Renderer) pager(p view.Paging, id func(page string) string) row {
	if p.Page == 0 && !p.More {
		return nil
	}
	return row{
		disabledIf(p.Page == 0, button(secondary, "◀️", r.Say("button.previous"), id(strconv.Itoa(p.Page-1)))),
		disabledIf(!p.More, button(secondary, "▶️", r.Say("button.next"), id(strconv.Itoa(p.Page+1)))),
	}
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

// ask is a question with its answers as buttons.
func ask(question string, rows ...row) rest.Message {
	return rest.Message{Content: question, Rows: actionRows(rows)}
}

func actionRows(rows []row) []discordgo.ActionsRow {
	var filled []discordgo.ActionsRow
	for _, buttons := range rows {
		if len(buttons) > 0 {
			filled = append(filled, discordgo.ActionsRow{Components: buttons})
		}
	}
	return filled
}
