package playground_test

import (
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/playground"
)

const oneButton = `{"content":"Go","components":[{"type":1,"components":[{"type":2,"style":1,"label":"Go","custom_id":"go"}]}]}`

func TestDiscordgoMakesOneEditWaitForAnother(t *testing.T) {
	release := make(chan struct{})
	r := connectedRig(t, playground.Options{OnRequest: func(request playground.Request) {
		if request.Method == http.MethodPatch {
			<-release
		}
	}})
	var edits sync.WaitGroup
	defer edits.Wait()
	defer close(release)
	for _, member := range []string{"alice", "bob"} {
		in, _ := r.answered(r.As(member, "casino"), `{"content":"Spinning"}`)
		edits.Go(func() {
			_, _ = r.bot.InteractionResponseEdit(in.Interaction, &discordgo.WebhookEdit{Content: new("Won")})
		})
	}
	r.eventually("an edit wait for the lock", func() bool { return goroutinesIn("LockBucketObject", "(*Mutex).Lock") > 0 })
}

func TestDiscordgoKeepsABucketForEveryInteraction(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	buckets := reflect.ValueOf(r.bot.Ratelimiter).Elem().FieldByName("buckets")
	before := buckets.Len()
	for range 10 {
		in, finish := r.run(r.As("alice", "casino"), "/spin")
		check(t, r.bot.InteractionRespond(in.Interaction, &discordgo.InteractionResponse{Type: 4, Data: &discordgo.InteractionResponseData{Content: "Won"}}))
		finish()
	}
	equal(t, buckets.Len()-before, 10)
}

func TestDiscordgoRunsIntoTheGlobalLimit(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	r.advance(time.Second)
	for range 50 {
		must(r.bot.User("@me"))
	}
	if _, limited := errors.AsType[*discordgo.RateLimitError](errorOf(r.bot.User("@me"))); !limited {
		t.Error("the 51st request of a second was served")
	}
	r.answered(r.As("alice", "casino"), `{"content":"An answer does not count"}`)
	r.advance(time.Second)
	must(r.bot.User("@me"))
}

func TestDiscordgoGivesUpOnPassingFaults(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.bot.ShouldRetryOnRateLimit = true
	for _, fault := range []playground.Fault{{Status: 500}, {Status: 503}, {Status: 429, Page: true}, {Echo: true}} {
		r.Inject(fault)
		if errorOf(r.bot.User("@me")) == nil {
			t.Errorf("it got past %+v", fault)
		}
	}
}

func TestDiscordgoCannotReadUnknownComponents(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	alice := r.As("alice", "casino")
	in, message := r.answered(alice, oneButton)
	r.ShowUnknownComponents()
	if _, err := r.bot.InteractionResponse(in.Interaction); !strings.Contains(fmt.Sprint(err), "unknown component") {
		t.Errorf("reading a message: %v", err)
	}
	press, _ := begin(r, func() (playground.Reply, error) { return alice.Press(r.ctx, message, "Go") })
	equal(t, press.ID, "")
}

func TestDiscordgoLeavesOutAnEmptyListOfChoices(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	in, _ := begin(r, func() ([]playground.Choice, error) { return r.As("alice", "cave").Autocomplete(r.ctx, "/wumpus move ") })
	nothing := &discordgo.InteractionResponseData{Choices: []*discordgo.ApplicationCommandOptionChoice{}}
	err := r.bot.InteractionRespond(in.Interaction, &discordgo.InteractionResponse{Type: 8, Data: nothing})
	equal(t, r.refused(err, 400, 50035).Field, "data.choices")
}

func TestDiscordgoPanicsOnDataOfAnotherType(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	in, _ := begin(r, func() (playground.Reply, error) {
		return r.As("alice", "casino").SendRaw(r.ctx, 5, []byte(`{"custom_id":"form","components":[]}`))
	})
	equal(t, panics(func() { in.ApplicationCommandData() }), true)
}

func TestDiscordgoPutsTokensInItsErrors(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	in, _ := r.run(r.As("alice", "casino"), "/spin")
	for _, fault := range []playground.Fault{{Cut: true}, {Echo: true}, {Status: 429}, {Status: 503, Page: true}} {
		r.Inject(fault)
		if err := r.callback(in, `{"type":5}`); err == nil || !playground.HoldsToken(err.Error()) {
			t.Errorf("%+v: %v", fault, err)
		}
	}
}
