package web

import (
	"fmt"
	"slices"
	"strings"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/games/battle"
	"arbalest/games/credit"
)

// story is the part of a card that depends on the game. A new game needs only
// a case in tell: pages, replays and overlays lay out every story alike.
type story struct {
	kind          view.Kind
	title, status string
	lines         []string
	picture       file
	alt           string
}

func (in scope) tell(m view.Match) story {
	switch m := m.(type) {
	case view.Hunt:
		return in.tellHunt(m)
	case view.Battle:
		return in.tellBattle(m)
	case view.Duel:
		return in.tellDuel(m)
	default:
		panic(fmt.Sprintf("no story for a %T", m))
	}
}

func (in scope) tellHunt(h view.Hunt) story {
	told := story{
		kind:    view.KindHunt,
		title:   in.words.Say("web.hunt.title", "Name", h.Starter.Name),
		lines:   in.words.LastMove(h),
		picture: pictureOf(&in.pictures, "hunt", h, func(h view.Hunt) art.Picture { return art.Hunt(h, nil) }),
		alt:     in.words.HuntAlt(h),
	}
	if h.Party {
		told.title = in.words.Say("web.hunt.party", "Name", h.Starter.Name)
	}
	if !h.Over() {
		told.status = in.words.Count("web.hunt.arrows", h.Arrows, "Turn", in.words.Number(int64(h.Turn)))
		told.lines = append(told.lines, in.words.Position(h))
		told.lines = append(told.lines, in.words.Warnings(h.Warnings)...)
		return told
	}
	told.status = in.words.HuntEnding(h)
	if h.Prize != nil && h.Prize.Paid > 0 {
		told.lines = append(told.lines, in.words.Say("web.hunt.prize", "Credits", in.words.Credits(h.Prize.Paid)))
	}
	told.lines = append(told.lines, in.words.Cave(*h.Cave))
	return told
}

func (in scope) tellBattle(b view.Battle) story {
	told := story{
		kind:    view.KindBattle,
		title:   in.words.Say("web.battle.title", "Name", b.Starter.Name),
		picture: pictureOf(&in.pictures, "battle", b, art.Battle),
		alt:     in.words.BattleAlt(b),
	}
	switch {
	case b.Over():
		told.status = in.words.BattleEnding(b)
	case b.Betting():
		told.status = in.words.Say("web.battle.betting")
	default:
		told.status = in.words.Say("web.battle.round", "Round", in.words.Number(int64(b.Turn)))
	}
	if b.Turn > 0 {
		for side, hits := range b.Hits {
			told.lines = append(told.lines, in.words.Say("web.battle.hits", "Side", in.words.Side(side), "Hits", strings.Join(in.words.Hits(hits), "; ")))
		}
	}
	told.lines = append(told.lines, in.tellBets(b)...)
	return told
}

// tellBets gives totals, so that a card's size does not grow with the crowd.
func (in scope) tellBets(b view.Battle) []string {
	var lines []string
	for _, on := range battle.Results() {
		var bets int
		var staked, paid credit.Cents
		for _, bet := range b.Bets {
			if bet.On == on {
				bets, staked, paid = bets+1, staked+bet.Amount, paid+bet.Paid
			}
		}
		fields := []string{"Pick", in.words.Pick(on), "Staked", in.words.Credits(staked), "Paid", in.words.Credits(paid)}
		switch {
		case bets > 0 && on == b.Result:
			lines = append(lines, in.words.Count("web.battle.bets_won", bets, fields...))
		case bets > 0:
			lines = append(lines, in.words.Count("web.battle.bets", bets, fields...))
		}
	}
	return lines
}

func (in scope) tellDuel(d view.Duel) story {
	teller := in.words.Duel(d, text.Verbatim)
	return story{
		kind:    view.KindDuel,
		title:   teller.Title(),
		status:  teller.Status(),
		lines:   slices.Concat([]string{teller.Terms()}, teller.Shots(), teller.Settlement()),
		picture: pictureOf(&in.pictures, "duel", d, art.Duel),
		alt:     teller.Alt(),
	}
}

const kindWin view.Kind = "slots"

func (in scope) tellWin(spin view.Spin) story {
	return story{
		kind:    kindWin,
		title:   in.words.Say("web.win.title", "Name", spin.Player.Name),
		status:  in.words.Say("web.win.paid", "Payout", in.words.Credits(spin.Payout), "Bet", in.words.Credits(spin.Bet)),
		picture: in.winPicture(spin),
		alt:     in.words.SpinAlt(spin.Grid),
	}
}
