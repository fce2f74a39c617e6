package server

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"arbalest/bot/internal/crossbow/narration"
	"arbalest/bot/internal/crossbow/page"
	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/discord/access"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// Pairing and play are in the bot's scripts. These tests are of the limits.
func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a Server over a real host, and a Discord in which everyone has every channel.
type rig struct {
	t         *testing.T
	host      *host.Host
	crossbows *pairing.Registry
	server    *Server
	url       string
	down      atomic.Bool
	relayed   atomic.Bool  // as if another process owned the guilds
	ahead     atomic.Int64 // the clock
}

func (r *rig) requestMembers(_ id.Guild, users []id.User, nonce string) error {
	if r.down.Load() {
		return errors.New("not connected")
	}
	chunk := &discordgo.GuildMembersChunk{Nonce: nonce}
	for _, user := range users {
		chunk.Members = append(chunk.Members, &discordgo.Member{User: &discordgo.User{ID: user.String()}})
	}
	r.server.Access.Deliver(chunk)
	return nil
}

func (*rig) Channel(id.Guild, id.Channel) (view.Channel, bool) { return view.Channel{}, true }

func (r *rig) LocalServer(id.Guild) *Server {
	if r.relayed.Load() {
		return nil
	}
	return r.server
}

func (r *rig) CallOwner(id.Guild) Call {
	near, far := newCall()
	go r.server.ServeCall(far)
	return near
}

func newRig(t *testing.T) *rig {
	t.Helper()
	r := &rig{t: t}
	store, err := persistence.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	r.must(err)
	now := func() time.Time {
		return time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(r.ahead.Load()))
	}
	r.host = host.New(host.Options{Store: store, Games: play.All.Host(), Now: now, Entropy: rand.Reader, Log: slog.Default()})
	log := slog.New(slog.DiscardHandler)
	r.crossbows = pairing.NewRegistry(r.host)
	checker := access.NewChecker(access.Options{
		RequestMembers: r.requestMembers, AnswerWithin: time.Minute, Now: now, Log: log,
		LevelOf: func(context.Context, view.ChannelMember, *discordgo.Member) access.Level { return access.Granted },
	})
	r.server = New(Options{Crossbows: r.crossbows, Host: r.host.Own(t.Context(), id.Shard{}), Access: checker, Channel: r.Channel, Now: now, Log: log})
	handler := NewHandler(HandlerOptions{Crossbows: r.crossbows, Router: r, Words: text.NewCatalogue(narration.Messages), Now: now, Log: log})
	routes := http.NewServeMux()
	routes.Handle("/", handler)
	routes.HandleFunc(page.SocketRoute, handler.ServePage)
	server := httptest.NewServer(routes)
	r.url = "ws" + strings.TrimPrefix(server.URL, "http")
	var running sync.WaitGroup
	running.Go(func() { r.server.Run(t.Context()) })
	running.Go(func() { handler.Run(t.Context()) })
	running.Go(func() { checker.Run(t.Context()) })
	t.Cleanup(func() {
		running.Wait()
		server.Close()
		r.must(store.Close())
	})
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) dial(from string) *websocket.Conn {
	r.t.Helper()
	conn, response, err := websocket.DefaultDialer.Dial(r.url, http.Header{"X-Forwarded-For": {from}})
	r.must(err)
	r.must(response.Body.Close())
	r.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func (r *rig) code(n int) protocol.Hello {
	r.t.Helper()
	return r.codeIn(1, n)
}

func (r *rig) codeIn(guild id.Guild, n int) protocol.Hello {
	r.t.Helper()
	offer, err := r.crossbows.NewCode(r.t.Context(), host.Actor{Guild: guild, Channel: id.Channel(n), Member: view.Member{ID: id.User(n), Name: "Ada"}})
	r.must(err)
	return protocol.Hello{Version: protocol.Version, Code: offer.Code}
}

func greet[Want protocol.ToBridge](r *rig, conn *websocket.Conn, hello protocol.Hello) Want {
	r.t.Helper()
	data, err := protocol.Encode(hello)
	r.must(err)
	r.must(conn.WriteMessage(websocket.TextMessage, data))
	_, data, err = conn.ReadMessage()
	r.must(err)
	message, err := protocol.DecodeToBridge(data)
	r.must(err)
	got, ok := message.(Want)
	if !ok {
		r.t.Fatalf("got %s, want a %T", data, got)
	}
	return got
}

func (r *rig) wantUnavailable(hello protocol.Hello, says string) {
	r.t.Helper()
	if got := greet[protocol.Goodbye](r, r.dial(""), hello); got.Reason != protocol.Unavailable || !strings.Contains(got.Message, says) {
		r.t.Errorf("got %+v, want unavailable with %q", got, says)
	}
}

func TestAForeignPageIsRefused(t *testing.T) {
	_, response, err := websocket.DefaultDialer.Dial(newRig(t).url, http.Header{"Origin": {"https://elsewhere.example"}})
	if err == nil || response.StatusCode != http.StatusForbidden {
		t.Fatalf("got %v, %v", response, err)
	}
	_ = response.Body.Close()
}

func TestACodeOutlastsAnOutageOfDiscord(t *testing.T) {
	r := newRig(t)
	hello := r.code(1)
	r.down.Store(true)
	r.wantUnavailable(hello, "cannot be asked")
	r.down.Store(false)
	greet[protocol.Welcome](r, r.dial(""), hello)
}

func TestAnOversizedMessageEndsTheConnection(t *testing.T) {
	r := newRig(t)
	conn := r.dial("")
	r.must(conn.WriteMessage(websocket.TextMessage, make([]byte, protocol.MaxSize+1)))
	if _, _, err := conn.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseMessageTooBig) {
		t.Errorf("got %v", err)
	}
}

func TestAFloodEndsTheConnection(t *testing.T) {
	for name, kind := range map[string]int{"poses": websocket.TextMessage, "pings": websocket.PingMessage} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			conn := r.dial("")
			greet[protocol.Welcome](r, conn, r.code(1))
			for range 1_000_000 {
				if conn.WriteMessage(kind, []byte(`{"type":"pose","doing":"idle","heading":1}`)) != nil {
					return
				}
			}
			t.Error("the connection is still open")
		})
	}
}

func TestSilentStrangersCannotCrowdOutABridge(t *testing.T) {
	r := newRig(t)
	slow := r.dial("192.0.2.1")
	dropped := make(chan error, 2*mostPending)
	for range mostPending + 10 {
		stranger := r.dial("203.0.113.1")
		go func() {
			_, _, err := stranger.ReadMessage()
			dropped <- err
		}()
	}
	// If pending connections had no limit, this would outlast the slow bridge's time to greet.
	for range 10 {
		<-dropped
	}
	greet[protocol.Welcome](r, slow, r.code(1))
	greet[protocol.Welcome](r, r.dial("203.0.113.1"), r.code(2))
}

func TestATokenIsLookedUpOnTheConnectionThatStrangersShare(t *testing.T) {
	r := newRig(t)
	reading, release := make(chan struct{}), make(chan struct{})
	var released atomic.Bool
	go func() {
		_, _ = host.Read(host.ForStrangers(t.Context()), r.host, func(*persistence.Reader) (bool, error) {
			close(reading)
			<-release
			return true, nil
		})
	}()
	<-reading
	time.AfterFunc(200*time.Millisecond, func() { released.Store(true); close(release) })
	greet[protocol.Goodbye](r, r.dial(""), protocol.Hello{Version: protocol.Version, Token: "unknown"})
	if !released.Load() {
		t.Error("the token was looked up while another stranger's read held the connection")
	}
}

func TestOneMemberCannotUseUpTheRequestsToDiscord(t *testing.T) {
	r := newRig(t)
	again := protocol.Hello{Version: protocol.Version, Token: greet[protocol.Welcome](r, r.dial(""), r.code(1)).Token}
	for range admissionsByMember - 1 {
		greet[protocol.Welcome](r, r.dial(""), again)
	}
	r.wantUnavailable(again, "too often")
	greet[protocol.Welcome](r, r.dial(""), r.code(2))
}

func TestManyMembersCannotEither(t *testing.T) {
	r := newRig(t)
	for n := range admissionsOverall {
		greet[protocol.Welcome](r, r.dial(""), r.code(n+1))
	}
	late := r.code(admissionsOverall + 1)
	r.wantUnavailable(late, "too often")
	r.ahead.Add(int64(time.Minute))
	greet[protocol.Welcome](r, r.dial(""), late)
}

func TestTrustEndsWhileAServerWaitsForItsTurn(t *testing.T) {
	r := newRig(t)
	const servers = admissionsOverall // more than the budget lets the checker ask about at once
	goodbyes := make(chan string, servers)
	for n := 1; n <= servers; n++ {
		conn := r.dial("")
		greet[protocol.Welcome](r, conn, r.codeIn(id.Guild(n), n))
		go func() {
			for _, data, err := conn.ReadMessage(); err == nil; _, data, err = conn.ReadMessage() {
				if strings.Contains(string(data), `"goodbye"`) {
					goodbyes <- string(data)
				}
			}
		}()
	}
	r.ahead.Add(int64(access.TrustFor))
	if got := <-goodbyes; !strings.Contains(got, "cannot be asked") {
		t.Errorf("got %s", got)
	}
}

func TestAServerHasAHundredCrossbowsAtMost(t *testing.T) {
	r := newRig(t)
	for n := range 100 {
		r.ahead.Add(int64(time.Minute / admissionsOverall))
		greet[protocol.Welcome](r, r.dial(""), r.code(n+1))
	}
	r.ahead.Add(int64(time.Minute))
	r.wantUnavailable(r.code(101), "as many crossbows")
	greet[protocol.Welcome](r, r.dial(""), r.code(1)) // in place of its own
}

func TestOnlyANearbyProxyIsBelieved(t *testing.T) {
	for _, c := range []struct{ peer, forwarded, want string }{
		{"203.0.113.1:9", "192.0.2.1", "203.0.113.1/32"},
		{"10.0.0.2:9", "198.51.100.1, 192.0.2.1", "192.0.2.1/32"},
		{"[::ffff:127.0.0.1]:9", "nonsense", "127.0.0.1/32"},
		{"[2001:db8::7]:9", "", "2001:db8::/64"},
	} {
		if got := clientAddress(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}); got.String() != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}
