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

func (s *Site) tell(m view.Match) story {
	switch m := m.(type) {
	case view.Hunt:
		return s.tellHunt(m)
	case view.Battle:
		return s.tellBattle(m)
	case view.Duel:
		return s.tellDuel(m)
	default:
		panic(fmt.Sprintf("no story for a %T", m))
	}
}

func (s *Site) tellHunt(h view.Hunt) story {
	told := story{
		kind:    view.KindHunt,
		title:   s.words.Say("web.hunt.title", "Name", h.Starter.Name),
		lines:   s.words.LastMove(h),
		picture: pictureOf(&s.pictures, "hunt", h, func(h view.Hunt) art.Picture { return art.Hunt(h, nil) }),
		alt:     s.words.HuntAlt(h),
	}
	if h.Party {
		told.title = s.words.Say("web.hunt.party", "Name", h.Starter.Name)
	}
	if !h.Over() {
		told.status = s.words.Count("web.hunt.arrows", h.Arrows, "Turn", s.words.Number(int64(h.Turn)))
		told.lines = append(told.lines, s.words.Position(h))
		told.lines = append(told.lines, s.words.Warnings(h.Warnings)...)
		return told
	}
	told.status = s.words.HuntEnding(h)
	if h.Prize != nil && h.Prize.Paid > 0 {
		told.lines = append(told.lines, s.words.Say("web.hunt.prize", "Credits", s.words.Credits(h.Prize.Paid)))
	}
	told.lines = append(told.lines, s.words.Cave(*h.Cave))
	return told
}

func (s *Site) tellBattle(b view.Battle) story {
	told := story{
		kind:    view.KindBattle,
		title:   s.words.Say("web.battle.title", "Name", b.Starter.Name),
		picture: pictureOf(&s.pictures, "battle", b, art.Battle),
		alt:     s.words.BattleAlt(b),
	}
	switch {
	case b.Over():
		told.status = s.words.BattleEnding(b)
	case b.Betting():
		told.status = s.words.Say("web.battle.betting")
	default:
		told.status = s.words.Say("web.battle.round", "Round", s.words.Number(int64(b.Turn)))
	}
	if b.Turn > 0 {
		for side, hits := range b.Hits {
			told.lines = append(told.lines, s.words.Say("web.battle.hits", "Side", s.words.Side(side), "Hits", strings.Join(s.words.Hits(hits), "; ")))
		}
	}
	told.lines = append(told.lines, s.tellBets(b)...)
	return told
}

// tellBets gives totals, so that a card's size does not grow with the crowd.
func (s *Site) tellBets(b view.Battle) []string {
	var lines []string
	for _, on := range battle.Results() {
		var bets int
		var staked, paid credit.Cents
		for _, bet := range b.Bets {
			if bet.On == on {
				bets, staked, paid = bets+1, staked+bet.Amount, paid+bet.Paid
			}
		}
		fields := []string{"Pick", s.words.Pick(on), "Staked", s.words.Credits(staked), "Paid", s.words.Credits(paid)}
		switch {
		case bets > 0 && on == b.Result:
			lines = append(lines, s.words.Count("web.battle.bets_won", bets, fields...))
		case bets > 0:
			lines = append(lines, s.words.Count("web.battle.bets", bets, fields...))
		}
	}
	return lines
}

func (s *Site) tellDuel(d view.Duel) story {
	teller := s.words.Duel(d, text.Verbatim)
	return story{
		kind:    view.KindDuel,
		title:   teller.Title(),
		status:  teller.Status(),
		lines:   slices.Concat([]string{teller.Terms()}, teller.Shots(), teller.Settlement()),
		picture: pictureOf(&s.pictures, "duel", d, art.Duel),
		alt:     teller.Alt(),
	}
}

const kindWin view.Kind = "slots"

func (s *Site) tellWin(spin view.Spin) story {
	return story{
		kind:    kindWin,
		title:   s.words.Say("web.win.title", "Name", spin.Player.Name),
		status:  s.words.Say("web.win.paid", "Payout", s.words.Credits(spin.Payout), "Bet", s.words.Credits(spin.Bet)),
		picture: s.winPicture(spin),
		alt:     s.words.SpinAlt(spin.Grid),
	}
}
