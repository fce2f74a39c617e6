package render

import (
	"fmt"
	"strings"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

func (r Renderer) Wallet(w view.Wallet, asker id.User) rest.Message {
	balance, name := r.Credits(w.Balance), escape(w.Member.Name)
	var lines []string
	switch {
	case w.Unopened:
		lines = append(lines, r.Say("wallet.unopened", "Name", name, "Balance", balance))
	case w.Member.ID == asker:
		lines = append(lines, r.Say("wallet.own", "Balance", balance))
	default:
		lines = append(lines, r.Say("wallet.other", "Name", name, "Balance", balance))
	}
	if w.Held > 0 {
		lines = append(lines, r.Say("wallet.held", "Held", r.Credits(w.Held)))
	}
	var buttons row
	if w.Member.ID == asker {
		buttons = row{button(secondary, "📜", r.Say("button.history"), TurnHistory.with("0"))}
		if r.Settings.DailyCredits > 0 {
			buttons = append(buttons, button(success, "🎁", r.Say("button.daily"), ClaimDaily.with()))
		}
	}
	return ask(strings.Join(lines, "\n"), buttons)
}

func (r Renderer) Daily(d view.Daily) rest.Message {
	claimed := r.Say("wallet.daily", "Name", escape(d.Member.Name), "Paid", r.Credits(d.Paid), "Balance", r.Credits(d.Balance), "Next", relative(d.Next))
	return rest.Message{Content: strings.Join(append([]string{claimed}, r.clipped(d.Clipped)...), "\n")}
}

func (r Renderer) Gift(g view.Gift) rest.Message {
	return r.Note("wallet.gift", "From", escape(g.From.Name), "To", escape(g.To.Name), "Amount", r.Credits(g.Amount))
}

func (r Renderer) History(h view.History, owner id.User) rest.Message {
	c := card{title: r.Say("history.title"), colour: neutral, rows: []row{r.pager(h.Paging, func(page string) string { return TurnHistory.with(page) })}}
	if len(h.Entries) == 0 {
		c.add(r.Say("history.empty"))
	}
	for _, e := range h.Entries {
		c.add(r.Say("history.entry", "Change", r.Change(e.Amount), "Reason", r.reason(e), "Balance", r.Credits(e.Balance),
			"Time", fmt.Sprintf("<t:%d:f>", e.At.Unix()), "Actor", r.actor(e.Actor, owner)))
	}
	return r.message(c)
}

func (r Renderer) reason(e view.Entry) string {
	reason := e.Reason
	if e.Other.ID != 0 && e.Amount < 0 {
		reason += "_sent"
	}
	told := r.Say("history.reason."+reason, "Other", escape(e.Other.Name), "Match", string(e.Match),
		"Pair", decimal(e.SeedPair), "Nonce", decimal(e.Nonce), "Bet", r.Credits(e.Bet), "Payout", r.Credits(e.Amount+e.Bet))
	if e.Note == "" {
		return told
	}
	return r.Say("history.noted", "Reason", told, "Note", escape(e.Note))
}

func (r Renderer) actor(actor view.Member, owner id.User) string {
	switch {
	case actor.ID == 0:
		return r.Say("history.by_bot")
	case actor.ID == owner:
		return r.Say("history.by_you")
	case actor.Name == "":
		return r.Say("history.by", "Name", "<@"+actor.ID.String()+">")
	default:
		return r.Say("history.by", "Name", escape(actor.Name))
	}
}
