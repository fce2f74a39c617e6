package playground_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/playground"
)

const greeting = `{"content":"hi"}`

func TestMalformedRequests(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.refused(r.post("general", `{"content"`), http.StatusBadRequest, 50109)
	r.refused(r.post("general", `{"content":" "}`), http.StatusBadRequest, 50006)
	r.refused(errorOf(r.rest(http.MethodGet, "nowhere", "")), http.StatusNotFound, 0)
	r.refused(errorOf(r.bot.ApplicationCommands("1", "")), http.StatusNotFound, 10002)
	r.refused(errorOf(r.bot.Request(http.MethodGet, discordgo.EndpointDiscord+"api/v6/gateway", nil)), http.StatusBadRequest, 50041)

	equal(t, must(r.bot.User("@me")).ID, r.ApplicationID())
	r.bot.Token = "Bot wrong"
	r.refused(errorOf(r.bot.User("@me")), http.StatusUnauthorized, 0)
}

func TestChannelPermissions(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.refused(r.post("staff", greeting), http.StatusForbidden, 50001)
	check(t, r.AllowBot("staff", playground.ViewChannel))
	check(t, r.post("staff", greeting))

	check(t, r.DenyBot("cave", playground.SendMessages))
	r.refused(r.post("cave", greeting), http.StatusForbidden, 50013)
	check(t, r.post("expedition", greeting))
	check(t, r.DenyBot("cave", playground.SendInThreads))
	r.refused(r.post("expedition", greeting), http.StatusForbidden, 50013)

	check(t, r.DenyBot("general", playground.EmbedLinks))
	r.refused(r.post("general", `{"embeds":[{"title":"x"}]}`), http.StatusForbidden, 50013)

	m := must(r.As("alice", "general").Say("mine"))
	r.refused(errorOf(r.bot.ChannelMessageEdit(m.ChannelID, m.ID, "x")), http.StatusForbidden, 50005)
	r.refused(r.bot.ChannelMessageDelete(m.ChannelID, m.ID), http.StatusForbidden, 50013)
	check(t, r.DeleteChannel("general"))
	r.refused(errorOf(r.bot.ChannelMessageSend(m.ChannelID, "x")), http.StatusNotFound, 10003)
}

func TestArchivedThreadTakesPostsButNotEdits(t *testing.T) {
	r := newRig(t, playground.Options{})
	m := must(r.bot.ChannelMessageSend(r.ChannelID("expedition"), "old"))
	check(t, r.ArchiveThread("expedition"))
	r.refused(errorOf(r.bot.ChannelMessageEdit(m.ChannelID, m.ID, "new")), http.StatusBadRequest, 50083)
	check(t, r.post("expedition", greeting))
	check(t, errorOf(r.bot.ChannelMessageEdit(m.ChannelID, m.ID, "new")))
}

func retryAfter(t *testing.T, err error) time.Duration {
	t.Helper()
	limited, ok := errors.AsType[*discordgo.RateLimitError](err)
	if !ok {
		t.Fatalf("got %v, want a rate limit", err)
	}
	return limited.RetryAfter
}

func TestChannelRateLimit(t *testing.T) {
	r := newRig(t, playground.Options{})
	for range 4 {
		check(t, r.post("general", greeting))
	}
	must(r.bot.ChannelMessageSend(r.ChannelID("general"), "fifth"))
	equal(t, r.bot.Ratelimiter.GetBucket(discordgo.EndpointChannelMessages(r.ChannelID("general"))).Remaining, 0)

	r.advance(2 * time.Second)
	equal(t, retryAfter(t, r.post("general", greeting)), 3*time.Second)
	check(t, r.post("casino", greeting))
	r.advance(3 * time.Second)
	check(t, r.post("general", greeting))
}

func TestEditsOfAnOldMessageAreLimited(t *testing.T) {
	r := newRig(t, playground.Options{})
	m := must(r.bot.ChannelMessageSend(r.ChannelID("general"), "board"))
	edit := func() error {
		r.advance(2 * time.Second)
		return errorOf(r.rest(http.MethodPatch, "channels/"+m.ChannelID+"/messages/"+m.ID, greeting))
	}
	r.advance(24 * time.Hour)
	for range 10 {
		check(t, edit())
	}
	equal(t, retryAfter(t, edit()), 40*time.Second)
	equal(t, r.Refusals()[0].Code, 30046)
}

func TestPingsFollowAllowedMentions(t *testing.T) {
	r := connectedRig(t, playground.Options{})
	content := `{"content":"@everyone <@` + r.UserID("bob") + `> <@!` + r.UserID("carol") + `> <@&7>"`
	for allowed, want := range map[string][]string{
		`null`:                                  {"bob", "carol", "&7", "@everyone"},
		`{"parse":[]}`:                          nil,
		`{"parse":["everyone"]}`:                {"@everyone"},
		`{"users":["` + r.UserID("bob") + `"]}`: {"bob"},
	} {
		check(t, r.post("general", content+`,"allowed_mentions":`+allowed+`}`))
		equal(t, r.last("bob", "general").Pings(), want)
	}

	in, m := r.answered(r.As("alice", "general"), content+`,"allowed_mentions":{"parse":[]}}`)
	equal(t, m.Pings(), nil)
	must(r.bot.InteractionResponseEdit(in.Interaction, &discordgo.WebhookEdit{Content: &m.Content}))
	equal(t, r.last("bob", "general").Pings(), []string{"bob", "carol"})
}

func TestFaults(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.Inject(playground.Fault{Method: http.MethodPost, Path: "/channels/*/messages", Times: 2, Status: http.StatusInternalServerError})
	must(r.bot.User("@me"))
	for range 2 {
		if err := r.post("general", greeting); err == nil || !strings.Contains(err.Error(), "500") {
			t.Errorf("got %v, want status 500", err)
		}
	}
	check(t, r.post("general", greeting))

	r.Inject(playground.Fault{Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: 1500 * time.Millisecond})
	equal(t, retryAfter(t, r.post("general", greeting)), 1500*time.Millisecond)
	equal(t, len(r.Refusals()), 0)
}

func TestHookSeesARequestThatADelayThenHolds(t *testing.T) {
	requests := make(chan playground.Request, 2)
	r := newRig(t, playground.Options{OnRequest: func(request playground.Request) { requests <- request }})
	equal(t, next(r, requests).Path, "/applications/"+r.ApplicationID()+"/commands")

	r.Inject(playground.Fault{Delay: time.Hour})
	ctx, cancel := context.WithCancel(r.ctx)
	done := make(chan error)
	go func() {
		done <- errorOf(r.bot.ChannelMessageSend(r.ChannelID("general"), "held", discordgo.WithContext(ctx)))
	}()
	equal(t, strings.Contains(string(next(r, requests).Body), `"held"`), true)
	cancel()
	equal(t, errors.Is(next(r, done), context.Canceled), true)
	equal(t, len(must(r.As("bob", "general").Messages())), 0)
}

func TestFullChannelForgetsWhatWasWrittenLongestAgo(t *testing.T) {
	r := newRig(t, playground.Options{})
	seat := r.As("bob", "general")
	board := must(r.bot.ChannelMessageSend(r.ChannelID("general"), "board"))
	oldest := must(seat.Say("oldest"))
	must(r.bot.ChannelMessageEdit(board.ChannelID, board.ID, "current board"))
	for range 999 {
		must(seat.Say("chatter"))
	}
	messages := must(seat.Messages())
	equal(t, len(messages), 1000)
	equal(t, messages[0].Content, "current board")
	_, kept := r.Latest(oldest)
	equal(t, kept, false)
}

func TestARequestAbandonedHalfwayIsNoRefusal(t *testing.T) {
	r := newRig(t, playground.Options{})
	address := strings.TrimPrefix(r.URL(), "http://")
	conn := must(net.Dial("tcp", address)).(*net.TCPConn)
	defer conn.Close()
	must(fmt.Fprintf(conn, "POST /api/v10/channels/%s/messages HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{",
		r.ChannelID("general"), address))
	check(t, conn.CloseWrite())
	must(io.ReadAll(conn)) // until the server is done with it
	equal(t, len(r.Refusals()), 0)
}
