package bridge_test

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/gorilla/websocket"

	"arbalest/bot/internal/wire"
	"arbalest/games/fair"
	"arbalest/games/wumpus"
)

const code, token = "GOOD-CODE", "good-token"

// cave starts every hunt. Room 1 is calm and leads to 2, 5 and 8; room 2 leads to 1, 3 and the Wumpus.
var cave = wumpus.Hunt{
	Hunter: 1, Arrows: wumpus.Arrows,
	Cave: wumpus.Cave{Wumpus: 10, Pits: [2]wumpus.Room{16, 20}, Bats: [2]wumpus.Room{17, 19}},
}

// server is a bot that fails the test if the bridge breaks the protocol.
type server struct {
	t     *testing.T
	conns chan net.Conn
	done  chan struct{}

	mu      sync.Mutex
	socket  *websocket.Conn
	hunt    wumpus.Hunt
	view    wire.Hunt
	matches int
	hellos  []wire.Hello
	intents []wire.Intent
	poses   []wire.Pose

	refusal wire.Refusal // for every intent
	goodbye wire.Reason  // for every hello
	mute    bool         // acts, but sends nothing, not even a pong
	down    bool
}

// newServer listens in memory, so that it can run on a fake clock.
func newServer(t *testing.T) *server {
	t.Helper()
	s := &server{t: t, conns: make(chan net.Conn), done: make(chan struct{}), view: wire.Hunt{Status: wire.NoHunt}}
	web := &http.Server{Handler: s}
	go func() { _ = web.Serve(s) }()
	t.Cleanup(func() { _ = web.Close() })
	return s
}

func (s *server) Accept() (net.Conn, error) {
	select {
	case conn := <-s.conns:
		return conn, nil
	case <-s.done:
		return nil, net.ErrClosed
	}
}

func (s *server) Close() error { close(s.done); return nil }

func (*server) Addr() net.Addr { return &net.TCPAddr{} }

func (s *server) dial(context.Context, string, string) (net.Conn, error) {
	if get(s, &s.down) {
		return nil, net.ErrClosed
	}
	near, far := net.Pipe()
	s.conns <- far
	return near, nil
}

func (s *server) with(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func get[T any](s *server, field *T) (value T) {
	s.with(func() { value = *field })
	return value
}

func set[T any](s *server, field *T, value T) { s.with(func() { *field = value }) }

func (s *server) drop() { s.with(func() { _ = s.socket.Close() }) }

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	socket, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil || r.URL.Path != wire.Route {
		s.t.Errorf("a request for %s: %v", r.URL, err)
		return
	}
	defer socket.Close()
	pong := socket.PingHandler()
	socket.SetPingHandler(func(data string) error {
		if get(s, &s.mute) {
			return nil
		}
		return pong(data)
	})
	for first := true; ; first = false {
		_, data, err := socket.ReadMessage()
		if err != nil {
			return
		}
		message, err := wire.DecodeToBot(data)
		if _, hello := message.(wire.Hello); err != nil || hello != first {
			s.t.Errorf("out of place: %s: %v", data, err)
			return
		}
		s.with(func() {
			switch m := message.(type) {
			case wire.Hello:
				s.socket = socket
				s.greet(m)
			case wire.Intent:
				s.apply(m)
			case wire.Pose:
				s.poses = append(s.poses, m)
			}
		})
	}
}

func (s *server) send(message wire.ToBridge) {
	data, err := wire.Encode(message)
	if err != nil {
		s.t.Error(err)
	}
	if !s.mute {
		_ = s.socket.WriteMessage(websocket.TextMessage, data) // the bridge may have left
	}
}

func (s *server) greet(hello wire.Hello) {
	s.hellos = append(s.hellos, hello)
	welcome := wire.Welcome{Version: wire.Version, Member: "Ada", Channel: "cave"}
	if hello.Code == code && len(s.hellos) == 1 {
		welcome.Token = token
	}
	if s.goodbye != "" || welcome.Token == "" && hello.Token != token {
		s.send(wire.Goodbye{Reason: cmp.Or(s.goodbye, wire.BadCode)})
		return
	}
	s.send(welcome)
	s.send(s.view)
}

func (s *server) apply(intent wire.Intent) {
	if slices.ContainsFunc(s.intents, func(earlier wire.Intent) bool { return earlier.ID == intent.ID }) {
		s.t.Errorf("%+v came twice", intent)
	}
	s.intents = append(s.intents, intent)
	if intent.Match != s.view.Match || intent.Turn != s.view.Turn || (intent.Action == wire.Start) == (s.view.Status == wire.Open) {
		s.t.Errorf("%+v is stale: the hunt is %+v", intent, s.view)
	}
	if s.refusal != "" {
		s.send(wire.Answer{ID: intent.ID, Refusal: s.refusal, Message: "Zoë’s hunt is in this channel. Wait for it to end, or pair the crossbow in a thread."})
		return
	}
	s.send(wire.Answer{ID: intent.ID})
	if intent.Action == wire.Start {
		s.matches++
		s.publish(cave, wire.Hunt{Match: "match" + strconv.Itoa(s.matches)})
	} else {
		s.play(intent.Move())
	}
}

func (s *server) play(move wumpus.Move) {
	after, outcome, err := s.hunt.Play(move, fair.Seed{}.Stream(s.view.Match, int64(s.view.Turn)))
	if err != nil || outcome.Astray {
		s.t.Errorf("a crossbow cannot make the move %+v: %v", move, err)
	}
	s.publish(after, wire.Hunt{Match: s.view.Match, Turn: s.view.Turn + 1, Last: wire.NewStep(move, outcome)})
}

func (s *server) publish(hunt wumpus.Hunt, view wire.Hunt) {
	view.Status, view.Room, view.Arrows, view.Ending = wire.Open, hunt.Hunter, hunt.Arrows, hunt.Ending
	view.Warnings = wire.Warnings(hunt.Warnings())
	if hunt.Over() {
		view.Status = wire.Ended
	}
	s.hunt, s.view = hunt, view
	s.send(view)
}
