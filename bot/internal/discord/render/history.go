package render

import (
	"fmt"
	"slices"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

const ShowHistory CustomID[PageArgs] = "history"

type PageArgs struct{ Page int }

func (r Renderer) History(h view.History, owner id.User) rest.Message {
	c := Card{Title: r.Say("history.title"), Colour: Blue, Rows: []Row{r.pager(h.Paging, func(page int) string { return ShowHistory.With(PageArgs{page}) })}}
	if len(h.Entries) == 0 {
		c.Add(r.Say("history.empty"))
	}
	for _, e := range h.Entries {
		c.Add(r.entry(e, true), r.byline(e, owner))
	}
	return r.Message(c)
}

// entry speaks of "your" stake only if the history is the reader's own.
func (r Renderer) entry(e view.Entry, own bool) string {
	line := r.reason(e, own) + " → " + r.Credits(e.Balance)
	if e.Reason == "loss" {
		return line // the stake left the wallet earlier, so nothing changes now
	}
	return Bold(r.Change(e.Amount)) + " " + line
}

func entryTime(e view.Entry) string { return fmt.Sprintf("-# <t:%d:f>", e.At.Unix()) }

// byline names no actor for starting credits, a stake or its result. That is merely whoever made the move that led to it.
func (r Renderer) byline(e view.Entry, owner id.User) string {
	when := entryTime(e)
	switch e.Reason {
	case "welcome", "stake", "winnings", "loss":
		return when
	default:
		return when + ", " + r.actor(e.Actor, owner)
	}
}

func (r Renderer) reason(e view.Entry, own bool) string {
	reason := e.Reason
	if e.Other.ID != 0 && e.Amount < 0 {
		reason += "_sent"
	}
	if !own && slices.Contains([]string{"stake", "winnings", "loss", "refund"}, reason) {
		reason += "_theirs"
	}
	var game string
	if e.Kind != "" {
		game = r.Say("game.name." + string(e.Kind))
	}
	explained := r.Say("history.reason."+reason, "Other", Escape(r.Member(e.Other).Name),
		"Game", game, "Match", string(e.Match), "Stake", r.Credits(e.Stake),
		"Pair", text.Digits(e.SeedPair), "Nonce", text.Digits(e.Nonce), "Bet", r.Credits(e.Bet), "Payout", r.Credits(e.Amount+e.Bet))
	if e.Note == "" {
		return explained
	}
	return r.Say("history.noted", "Reason", explained, "Note", Escape(e.Note))
}

func (r Renderer) actor(actor view.Member, owner id.User) string {
	actor = r.Member(actor)
	switch actor.ID {
	case 0:
		return r.Say("history.by_bot")
	case owner:
		return r.Say("history.by_you")
	default:
		return r.Say("history.by", "Name", NameOrMention(actor))
	}
}
