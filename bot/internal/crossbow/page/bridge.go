package page

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/gorilla/websocket"

	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/crossbow/socket"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/text"
)

const (
	// heartbeatEvery is the longest silence. The page answers each heartbeat, since a hidden tab's own timers are slowed.
	heartbeatEvery = 2 * time.Second

	// Twice what a page sends while it is being turned, and all that it may have sent during the longest stall.
	framesPerSecond = 100
	frameBurst      = 1500
)

// ErrBadMessage marks a message that the page's script never sends.
var ErrBadMessage = errors.New("bad message")

// Bridge stands between a page and the crossbows' server, to which it speaks as the crossbow program would.
type Bridge struct {
	conn      *socket.Conn
	catalogue *text.Catalogue
	now       func() time.Time // the controller's clock
	remote    *remote          // nil until the hello

	ctx     context.Context
	stop    context.CancelCauseFunc
	fromBot chan protocol.ToBridge
	intents chan protocol.Intent
	poses   chan protocol.Pose
}

func NewBridge(conn *websocket.Conn, catalogue *text.Catalogue, now func() time.Time) *Bridge {
	b := &Bridge{
		conn: socket.New(conn, framesPerSecond, frameBurst), catalogue: catalogue, now: now,
		fromBot: make(chan protocol.ToBridge), intents: make(chan protocol.Intent, 1), poses: make(chan protocol.Pose, 1),
	}
	b.ctx, b.stop = context.WithCancelCause(context.Background())
	return b
}

// Receive returns the page's hello, and from then on the controller's intents and poses. It has one caller at a time.
func (b *Bridge) Receive() (protocol.ToBot, error) {
	if b.remote == nil {
		return b.receiveHello()
	}
	select {
	case intent := <-b.intents:
		return intent, nil
	case pose := <-b.poses:
		return pose, nil
	case <-b.ctx.Done():
		return nil, context.Cause(b.ctx)
	}
}

func (b *Bridge) receiveHello() (protocol.ToBot, error) {
	var h hello
	if err := b.read(&h); err != nil {
		return nil, err
	}
	_, err := protocol.Encode(h.toBot()) // which checks it
	if err == nil {
		b.remote, err = newRemote(h, b.catalogue.For(h.Language, ""))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadMessage, err)
	}
	return h.toBot(), nil
}

// Send takes a message from the bot. The controller runs from the welcome until Close.
func (b *Bridge) Send(message protocol.ToBridge) error {
	switch m := message.(type) {
	case protocol.Goodbye:
		return b.write(update{Goodbye: &m})
	case protocol.Welcome:
		if err := b.write(update{Welcome: &m}); err != nil {
			return err
		}
		reports := make(chan report)
		go func() { b.stop(b.readReports(reports)) }()
		go func() { b.stop(task.CatchPanic(func() error { return b.run(reports) })) }()
		return nil
	}
	select {
	case b.fromBot <- message:
		return nil
	case <-b.ctx.Done():
		return context.Cause(b.ctx)
	}
}

// Close may be called again, and ends any Receive or Send.
func (b *Bridge) Close() {
	b.stop(socket.ErrClosed)
	b.conn.Close()
}

func (b *Bridge) read(message any) error {
	_, data, err := b.conn.Read()
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, message); err != nil {
		return fmt.Errorf("%w: %.120s", ErrBadMessage, err.Error()) // it is logged, and may quote the message
	}
	return nil
}

func (b *Bridge) write(u update) error {
	data, err := json.Marshal(u)
	if err != nil {
		return err
	}
	return b.conn.Write(data)
}

func (b *Bridge) readReports(reports chan<- report) error {
	for {
		var r report
		if err := b.read(&r); err != nil {
			return err
		}
		select {
		case reports <- r:
		case <-b.ctx.Done():
			return nil
		}
	}
}

// run gives the controller each event as it comes, and answers at once. The page reports only
// changes, so a tick repeats its last reading, for what takes time: a hold, a rest, a page of the story.
func (b *Bridge) run(reports <-chan report) error {
	ticks := time.Tick(protocol.PoseEvery)
	var posed protocol.Pose
	var written time.Time
	for {
		var changes changes
		select {
		case <-b.ctx.Done():
			return nil
		case r := <-reports:
			changes = b.remote.report(b.now(), r)
		case message := <-b.fromBot:
			changes = b.remote.fromBot(b.now(), message)
		case <-ticks:
			changes = b.remote.tick(b.now())
			if pose := b.remote.pose(); !pose.Equal(posed) {
				posed = pose
				task.SendLatest(b.poses, pose)
			}
		}
		if changes.intent != nil {
			task.SendLatest(b.intents, *changes.intent)
		}
		if changes.update != (update{}) || time.Since(written) >= heartbeatEvery {
			if err := b.write(changes.update); err != nil {
				return err
			}
			written = time.Now()
		}
	}
}
