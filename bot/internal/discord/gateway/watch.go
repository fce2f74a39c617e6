package gateway

import (
	"encoding/json"
	"time"
)

const (
	opDispatch       = 0
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	// A longer frame is an event, which is not worth decoding twice.
	longestControlFrame = 256
)

type frame struct {
	Op    *int            `json:"op"`
	Event string          `json:"t,omitempty"`
	Data  json.RawMessage `json:"d"`
}

// readFrame reports false for what is no frame at all.
func readFrame(data []byte) (f frame, ok bool) {
	err := json.Unmarshal(data, &f)
	return f, err == nil && f.Op != nil
}

// watch follows what Discord says on one connection. It knows what a session can
// safely be shown, when the connection is over, and by when Discord must be heard again.
type watch struct {
	patience time.Duration
	deadline time.Time
	interval time.Duration // between heartbeats; zero before Hello
	opened   bool          // an event has come, so the session is no longer inside Open
	ready    bool
}

func (w *watch) see(data []byte) (show bool, err error) {
	if w.ready && len(data) > longestControlFrame {
		return true, nil
	}
	f, ok := readFrame(data)
	switch {
	case !ok:
		return false, nil
	case *f.Op == opInvalidSession && string(f.Data) != "true":
		return false, errInvalidated
	case *f.Op == opInvalidSession, *f.Op == opReconnect:
		return false, errReconnect
	case w.interval == 0:
		return true, w.greet(f)
	case *f.Op == opDispatch && !w.ready:
		w.opened, w.ready = true, f.Event == "READY" || f.Event == "RESUMED"
		w.expect()
	case *f.Op == opHeartbeatAck && w.ready:
		w.expect()
	}
	return w.opened, nil // anything else would deadlock Open, or end it early
}

func (w *watch) greet(f frame) error {
	var hello struct {
		Millis int64 `json:"heartbeat_interval"`
	}
	if *f.Op != opHello || json.Unmarshal(f.Data, &hello) != nil || hello.Millis <= 0 {
		return errNoHello // discordgo's ticker would panic
	}
	w.interval = time.Duration(hello.Millis) * time.Millisecond
	return nil
}

// expect moves the deadline on: to the next event of a replay, or the answer to the next heartbeat.
func (w *watch) expect() {
	if w.deadline = time.Now().Add(w.patience); w.ready {
		w.deadline = w.deadline.Add(w.interval)
	}
}

func (w *watch) overdue() error {
	if w.ready {
		return errDead
	}
	return errStuck
}
