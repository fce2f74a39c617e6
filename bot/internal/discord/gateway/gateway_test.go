package gateway

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// turn is what the server does with one connection, before it waits for the bot to hang up.
type turn func(*websocket.Conn)

func greetThen(frames ...string) turn {
	return func(c *websocket.Conn) {
		_ = c.WriteMessage(websocket.TextMessage, []byte(`{"op":10,"d":{"heartbeat_interval":45000}}`))
		_, _, _ = c.ReadMessage() // identify or resume
		for _, frame := range frames {
			_ = c.WriteMessage(websocket.TextMessage, []byte(frame))
		}
	}
}

func (first turn) thenClose(code int) turn {
	return func(c *websocket.Conn) {
		first(c)
		_ = c.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "because"))
	}
}

const ready = `{"op":0,"s":1,"t":"READY","d":{"session_id":"s","user":{"id":"1"}}}`

// supervise runs the gateway against one turn for each connection; the last is repeated.
func supervise(t *testing.T, turns ...turn) (connections, readies int64, err error) {
	t.Helper()
	var connected, readied atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			t.Error(err)
			return
		}
		defer c.Close()
		turns[min(int(connected.Add(1)), len(turns))-1](c)
		for err == nil {
			_, _, err = c.ReadMessage()
		}
	}))
	defer server.Close()
	g := New(Options{
		Token: "token", OnLost: func() {}, Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
		OnEvent: func(e *discordgo.Event) {
			if e.Type == "READY" {
				readied.Add(1)
			}
		},
	})
	g.patience = 3 * time.Second
	err = g.Run(t.Context(), "ws"+strings.TrimPrefix(server.URL, "http"))
	return connected.Load(), readied.Load(), err
}

func TestAFatalCloseCodeIsNotRetried(t *testing.T) {
	t.Parallel()
	for code, want := range map[int]error{4004: ErrTokenRejected, 4011: ErrRefused, 4014: ErrRefused} {
		if connections, _, err := supervise(t, greetThen().thenClose(code)); !errors.Is(err, want) || connections != 1 {
			t.Errorf("code %d: %v after %d connections, want %v after one", code, err, connections, want)
		}
	}
}

func TestTheBotGetsPastAConnectionThatGoesNowhere(t *testing.T) {
	t.Parallel()
	for name, stuck := range map[string]turn{
		"silence":                       func(*websocket.Conn) {},
		"an ack that deadlocks Open":    greetThen(`{"op":11}`),
		"a reconnect that deadlocks it": greetThen(`{"op":7}`),
		"an invalid session":            greetThen(`{"op":9,"d":false}`),
		"a passing close":               greetThen().thenClose(4000),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The token is then reset in mid-session, which is what ends the run.
			_, readies, err := supervise(t, stuck, greetThen(ready).thenClose(4004), greetThen().thenClose(4004))
			if readies != 1 || !errors.Is(err, ErrTokenRejected) {
				t.Errorf("ready %d times, then %v", readies, err)
			}
		})
	}
}

func TestAVoiceChannelIsNotAskedForWithoutASocket(t *testing.T) {
	t.Parallel()
	g := New(Options{})
	// The second is a session just closed, on which discordgo would panic.
	for _, session := range []*discordgo.Session{nil, newLink("ws://127.0.0.1:1", g.options, g.patience).session} {
		g.open.Store(session)
		if err := g.SetVoiceChannel(1, 2); !errors.Is(err, ErrNotSent) {
			t.Errorf("got %v", err)
		}
	}
}

// Not parallel, because the limit on identifies is the process's.
func TestInvalidSessionsDoNotCauseAStormOfIdentifies(t *testing.T) {
	var identifies atomic.Int64
	storm := func(c *websocket.Conn) {
		greetThen()(c)
		for c.WriteMessage(websocket.TextMessage, []byte(`{"op":9,"d":false}`)) == nil {
			for frame := []byte{}; !strings.HasPrefix(string(frame), `{"op":2,`); {
				var err error
				if _, frame, err = c.ReadMessage(); err != nil {
					return
				}
			}
			identifies.Add(1)
		}
	}
	began := time.Now()
	_, _, err := supervise(t, storm, greetThen().thenClose(4004))
	allowed := 1 + int64(time.Since(began)/(5*time.Second))
	if got := identifies.Load(); !errors.Is(err, ErrTokenRejected) || got > allowed {
		t.Errorf("%d identifies answered invalid sessions, want at most %d (%v)", got, allowed, err)
	}
}
