package playground_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"arbalest/bot/internal/playground"
)

func TestMain(m *testing.M) {
	// discordgo's Close holds the session's lock for a second, which no test waits out.
	const session = "github.com/bwmarrin/discordgo.(*Session)."
	goleak.VerifyTestMain(m,
		goleak.IgnoreAnyFunction(session+"CloseWithCode"),
		goleak.IgnoreAnyFunction(session+"onEvent"), // deadlocked on purpose
		goleak.IgnoreAnyFunction(session+"listen"),
		goleak.IgnoreAnyFunction(session+"heartbeat"))
}

const testCommands = `[
 {"name":"spin","description":"Spin the reels","options":[
  {"type":4,"name":"bet","description":"Credits to stake","min_value":1,"max_value":1000}]},
 {"name":"give","description":"Give credits away","contexts":[0],"options":[
  {"type":6,"name":"member","description":"Who gets them","required":true},
  {"type":4,"name":"amount","description":"How many","required":true}]},
 {"name":"wumpus","description":"Hunt","dm_permission":false,"options":[
  {"type":1,"name":"start","description":"Start a hunt","options":[{"type":5,"name":"party","description":"Let others join"}]},
  {"type":1,"name":"move","description":"Walk to a room","options":[
   {"type":4,"name":"room","description":"Where to","required":true,"autocomplete":true}]},
  {"type":1,"name":"shoot","description":"Shoot an arrow","options":[
   {"type":3,"name":"path","description":"Rooms in order","required":true,"max_length":20}]}]},
 {"name":"bet","description":"Back a fleet","options":[
  {"type":3,"name":"on","description":"The winner","required":true,"choices":[
   {"name":"First fleet","value":"first"},{"name":"A draw","value":"draw"}]},
  {"type":10,"name":"amount","description":"How much","required":true}]},
 {"name":"admin","description":"Manage","default_member_permissions":"32","options":[
  {"type":2,"name":"channel","description":"Channels","options":[
   {"type":1,"name":"add","description":"Allow a channel","options":[
    {"type":7,"name":"channel","description":"Which","required":true,"channel_types":[0]}]}]}]}
]`

// rig is a playground on a clock that moves only when told, and a discordgo bot
// whose every answer the test writes.
type rig struct {
	*playground.Server
	t            *testing.T
	ctx          context.Context
	elapsed      atomic.Int64
	bot          *discordgo.Session
	interactions chan interaction
}

// interaction is an INTERACTION_CREATE both as discordgo reads it and as sent.
type interaction struct {
	*discordgo.Interaction
	raw json.RawMessage
}

// newRig starts a playground with commands registered, but no gateway connection.
func newRig(t *testing.T, options playground.Options) *rig {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute) // for a whole test, and some drive a browser
	t.Cleanup(cancel)
	r := &rig{t: t, ctx: ctx, interactions: make(chan interaction, 64)}
	start := time.Now()
	options.Now = func() time.Time { return start.Add(time.Duration(r.elapsed.Load())) }
	if options.AnswerWithin == 0 {
		options.AnswerWithin = time.Minute
	}
	r.Server = must(playground.Start(options))
	t.Cleanup(func() { check(t, r.Close()) })

	r.bot = newSession(t, r.Server)
	r.bot.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if in, ok := e.Struct.(*discordgo.InteractionCreate); ok {
			r.interactions <- interaction{in.Interaction, e.RawData}
		}
	})
	check(t, r.register(testCommands))
	return r
}

func connectedRig(t *testing.T, options playground.Options) *rig {
	t.Helper()
	r := newRig(t, options)
	check(t, r.bot.Open())
	t.Cleanup(func() { go r.bot.Close() })
	check(t, r.WaitReady(r.ctx))
	return r
}

func newSession(t *testing.T, server *playground.Server) *discordgo.Session {
	t.Helper()
	transport := &http.Transport{}
	t.Cleanup(transport.CloseIdleConnections)
	s := must(discordgo.New("Bot " + playground.Token))
	s.Client = &http.Client{Transport: redirect{must(url.Parse(server.URL())), transport}}
	s.Identify.Intents = discordgo.IntentGuilds | discordgo.IntentGuildVoiceStates
	s.SyncEvents, s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit = true, false, false
	s.LogLevel = -1
	return s
}

// redirect sends what discordgo addresses to Discord to the playground instead.
type redirect struct {
	to   *url.URL
	next http.RoundTripper
}

func (d redirect) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host, r.Host = d.to.Scheme, d.to.Host, ""
	return d.next.RoundTrip(r)
}

func (r *rig) advance(d time.Duration) { r.elapsed.Add(int64(d)) }

// request goes through discordgo, but past its own rate limiter.
func (r *rig) request(method, path, contentType string, body []byte) ([]byte, error) {
	bucket := discordgo.NewRatelimiter().LockBucket(path)
	return r.bot.RequestWithLockedBucket(method, discordgo.EndpointAPI+path, contentType, body, bucket, 0)
}

func (r *rig) rest(method, path, body string) ([]byte, error) {
	return r.request(method, path, "application/json", []byte(body))
}

func (r *rig) register(commands string) error {
	_, err := r.rest(http.MethodPut, "applications/"+r.ApplicationID()+"/commands", commands)
	return err
}

func (r *rig) post(channel, body string) error {
	_, err := r.rest(http.MethodPost, "channels/"+r.ChannelID(channel)+"/messages", body)
	return err
}

func (r *rig) callback(in interaction, body string) error {
	_, err := r.rest(http.MethodPost, "interactions/"+in.ID+"/"+in.Token+"/callback", body)
	return err
}

// begin starts a member's action and returns what the bot received, and a
// function that waits for what the member gets back.
func begin[T any](r *rig, action func() (T, error)) (interaction, func() T) {
	r.t.Helper()
	var result T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = action()
		done <- err
	}()
	finish := func() T {
		r.t.Helper()
		check(r.t, <-done)
		return result
	}
	select {
	case in := <-r.interactions:
		return in, finish
	case err := <-done:
		if err != nil {
			r.t.Fatalf("the bot got no interaction: %v", err)
		}
		done <- nil
		return next(r, r.interactions), finish
	}
}

func (r *rig) run(seat playground.Seat, line string) (interaction, func() playground.Reply) {
	r.t.Helper()
	return begin(r, func() (playground.Reply, error) { return seat.Run(r.ctx, line) })
}

// answered runs /spin and has the bot answer with a message.
func (r *rig) answered(seat playground.Seat, data string) (interaction, playground.Message) {
	r.t.Helper()
	in, finish := r.run(seat, "/spin")
	check(r.t, r.callback(in, `{"type":4,"data":`+data+`}`))
	return in, finish().Message
}

func (r *rig) last(member, channel string) playground.Message {
	messages := must(r.As(member, channel).Messages())
	return messages[len(messages)-1]
}

// refused checks that the bot was told this status and code, and that the log agrees.
func (r *rig) refused(err error, status, code int) playground.Refusal {
	r.t.Helper()
	rest, ok := errors.AsType[*discordgo.RESTError](err)
	if !ok || rest.Response.StatusCode != status || rest.Message.Code != code {
		r.t.Fatalf("got %v, want status %d with code %d", err, status, code)
	}
	log := r.Refusals()
	equal(r.t, log[len(log)-1].Code, code)
	return log[len(log)-1]
}

func next[T any](r *rig, c <-chan T) (value T) {
	r.t.Helper()
	select {
	case value = <-c:
	case <-r.ctx.Done():
		r.t.Fatalf("no %T came", value)
	}
	return value
}

// events collects the bot's gateway events of one type.
func events[T any](r *rig) <-chan T {
	c := make(chan T, 64)
	r.bot.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if event, ok := e.Struct.(T); ok {
			c <- event
		}
	})
	return c
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
