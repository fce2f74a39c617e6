package playground_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/playground"
)

func notSent(t *testing.T, err error, reason string) {
	t.Helper()
	if e, ok := errors.AsType[*playground.NotSentError](err); !ok || !strings.Contains(e.Reason, reason) {
		t.Errorf("got %v, want it not sent because %q", err, reason)
	}
}

type sentOption struct {
	Name    string
	Value   json.RawMessage
	Options []sentOption
}

func (o sentOption) String() string {
	if o.Value != nil {
		return o.Name + "=" + string(o.Value)
	}
	words := []string{o.Name}
	for _, inner := range o.Options {
		words = append(words, inner.String())
	}
	return strings.Join(words, " ")
}

// sent spells out a command with its values as they were on the wire.
func (in interaction) sent() string {
	var event struct{ Data sentOption }
	if err := json.Unmarshal(in.raw, &event); err != nil {
		return err.Error()
	}
	return event.Data.String()
}

func TestLinesBecomeOptions(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	bob, cave := r.UserID("bob"), r.ChannelID("cave")
	for line, want := range map[string]string{
		"/spin":                     `spin`,
		"/spin bet:5":               `spin bet=5`,
		" /spin  bet: 5 ":           `spin bet=5`,
		"/wumpus move 8":            `wumpus move room=8`,
		"/wumpus start true":        `wumpus start party=true`,
		"/wumpus shoot 8 9 10":      `wumpus shoot path="8 9 10"`,
		"/wumpus shoot path:8 9":    `wumpus shoot path="8 9"`,
		"/give @bob 5":              `give member="` + bob + `" amount=5`,
		"/give 5 member:bob":        `give amount=5 member="` + bob + `"`,
		"/bet first 1.5":            `bet on="first" amount=1.5`,
		`/bet on:"a draw" amount:2`: `bet on="draw" amount=2`,
		"/admin channel add #cave":  `admin channel add channel="` + cave + `"`,
	} {
		in, _ := r.run(r.As("owner", "general"), line)
		equal(t, in.sent(), want)
	}
}

func TestClientHoldsBackWhatUncheckedSends(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	for _, tc := range []struct{ channel, line, reason, unchecked string }{
		{"general", "/dance", "no command /dance", "dance"},
		{"general", "/wumpus fly", "needs one of: start, move, shoot", "wumpus fly"},
		{"general", "/wumpus move", "needs room", "wumpus move"},
		{"general", "/spin 0", "at least 1", "spin bet=0"},
		{"general", "/spin -5", "at least 1", "spin bet=-5"},
		{"general", "/spin 1001", "at most 1000", "spin bet=1001"},
		{"general", "/spin 1.5", "whole number", "spin bet=1.5"},
		{"general", "/spin lots", "whole number", `spin bet="lots"`},
		{"general", "/wumpus move 9007199254740992", "at most", "wumpus move room=9007199254740992"},
		{"general", "/wumpus shoot 1 2 3 4 5 6 7 8 9 10 11", "0 to 20 characters", `wumpus shoot path="1 2 3 4 5 6 7 8 9 10 11"`},
		{"general", "/bet third 1", "one of: first, draw", `bet on="third" amount=1`},
		{"general", "/bet draw NaN", "must be a number", `bet on="draw" amount="NaN"`},
		{"general", "/give nobody 1", "must be a member", `give member="nobody" amount=1`},
		{"general", "/admin channel add 7", "lacks the permission", `admin channel add channel="7"`},
		{playground.DM, "/wumpus start", "not available here", "wumpus start"},
		{playground.DM, "/give", "not available here", "give"},
	} {
		seat := r.As("alice", tc.channel)
		notSent(t, errorOf(seat.Run(r.ctx, tc.line)), tc.reason)
		in, _ := r.run(seat.Unchecked(), tc.line)
		equal(t, in.sent(), tc.unchecked)
	}
	notSent(t, errorOf(r.As("alice", "general").Run(r.ctx, "/spin 1 2")), `no option for "2"`)
	notSent(t, errorOf(r.As("alice", "general").Run(r.ctx, "/spin bet:1 bet:2")), "given twice")
	notSent(t, errorOf(r.As("owner", "general").Run(r.ctx, "/admin channel add expedition")), "suitable channel")
	notSent(t, errorOf(r.As("alice", "staff").Run(r.ctx, "/spin")), "cannot see #staff")
	notSent(t, errorOf(r.As("carol", "hideout").Run(r.ctx, "/spin")), "cannot see #hideout")
}

func TestSomeoneWhoLeftResolvesOnlyAsAUser(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	bob := r.UserID("bob")
	check(t, r.Rename("bob", "Bobby"))
	in, _ := r.run(r.As("alice", "general"), "/give @bob 5")
	equal(t, in.ApplicationCommandData().Resolved.Members[bob].Nick, "Bobby")

	check(t, r.Leave("bob"))
	in, _ = r.run(r.As("alice", "general"), "/give @bob 5")
	resolved := in.ApplicationCommandData().Resolved
	equal(t, resolved.Users[bob].Username, "bob")
	equal(t, len(resolved.Members), 0)
	notSent(t, errorOf(r.As("bob", "general").Messages()), "cannot see")
	check(t, r.Return("bob"))
	check(t, errorOf(r.As("bob", "general").Messages()))
}

func TestAutocomplete(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	seat := r.As("alice", "cave")
	for line, want := range map[string]string{"/wumpus move": `room=""`, "/wumpus move room:1": `room="1"`} {
		in, finish := begin(r, func() ([]playground.Choice, error) { return seat.Autocomplete(r.ctx, line) })
		equal(t, in.sent(), "wumpus move "+want)
		equal(t, in.ApplicationCommandData().Options[0].Options[0].Focused, true)
		for _, bad := range []string{`{"type":8,"data":{}}`, `{"type":8,"data":{"choices":[{"name":"8","value":"8"}]}}`, `{"type":5}`} {
			r.refused(r.callback(in, bad), http.StatusBadRequest, 50035)
		}
		check(t, r.callback(in, `{"type":8,"data":{"choices":[{"name":"Room 12","value":12}]}}`))
		equal(t, finish()[0].Text(), "12")
	}
	notSent(t, errorOf(seat.Autocomplete(r.ctx, "/spin ")), "autocomplete")
}

const controls = `{"content":"turn 1","components":[
 {"type":1,"components":[
  {"type":2,"style":1,"label":"Next","emoji":{"name":"▶️"},"custom_id":"next/1"},
  {"type":2,"style":2,"label":"Undo","custom_id":"undo","disabled":true},
  {"type":2,"style":5,"label":"Watch","url":"http://127.0.0.1/watch"}]},
 {"type":1,"components":[{"type":3,"custom_id":"board","placeholder":"Board","options":[
  {"label":"Credits","value":"c","default":true},{"label":"Slots","value":"s"}]}]}]}`

func TestOldSnapshotSendsItsOldButton(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	seat := r.As("alice", "general")
	_, old := r.answered(seat, controls)
	press := func() (playground.Reply, error) { return seat.Press(r.ctx, old, "Next") }

	in, finish := begin(r, press)
	check(t, r.callback(in, `{"type":7,"data":{"content":"turn 2","components":[]}}`))
	reply := finish()
	equal(t, reply.Outcome, playground.Updated)
	equal(t, reply.Message.Text(), "turn 2")

	in, finish = begin(r, press)
	equal(t, []string{in.MessageComponentData().CustomID, in.Message.Content}, []string{"next/1", "turn 2"})
	check(t, r.callback(in, `{"type":6}`))
	must(r.bot.InteractionResponseEdit(in.Interaction, &discordgo.WebhookEdit{Content: new("turn 3")}))
	equal(t, finish().Outcome, playground.Updated)
	latest, _ := r.Latest(old)
	equal(t, latest.Edits, 2)

	check(t, r.DeleteMessage(old))
	notSent(t, errorOf(press()), "no such message")
}

func TestChoosingAndWhatCannotBePressed(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	seat := r.As("alice", "general")
	_, m := r.answered(seat, controls)
	in, _ := begin(r, func() (playground.Reply, error) { return seat.Choose(r.ctx, m, "Slots") })
	equal(t, in.MessageComponentData().Values, []string{"s"})

	notSent(t, errorOf(seat.Choose(r.ctx, m, "Slots", "Credits")), "takes 1 to 1")
	notSent(t, errorOf(seat.Choose(r.ctx, m, "Chess")), "no select offers")
	notSent(t, errorOf(seat.Press(r.ctx, m, "Back")), "no button")
	notSent(t, errorOf(seat.Press(r.ctx, m, "Watch")), "is a link")
	notSent(t, errorOf(seat.Press(r.ctx, m, "Undo")), "disabled")
	in, _ = begin(r, func() (playground.Reply, error) { return seat.Unchecked().Press(r.ctx, m, "Undo") })
	equal(t, in.MessageComponentData().CustomID, "undo")
}

func TestWaitForSeesALaterMessage(t *testing.T) {
	r := newRig(t, playground.Options{})
	posted := false
	messages := must(r.As("alice", "general").WaitFor(r.ctx, func(messages []playground.Message) bool {
		if !posted {
			posted = true
			check(t, r.post("general", `{"content":"news"}`))
		}
		return len(messages) == 1
	}))
	equal(t, messages[0].Content, "news")
}
