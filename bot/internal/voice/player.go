package voice

import (
	"context"
	"errors"
	"slices"
	"time"
)

const (
	frameTime     = 20 * time.Millisecond
	silenceFrames = 5
	maxOpusBytes  = 1276
	// maxLag is how much lost time is made up by sending faster.
	maxLag = 5 * frameTime
)

var silence = []byte{0xf8, 0xff, 0xfe}

var (
	ErrCutOff    = errors.New("voice: cut off by a newer clip")
	ErrBadPacket = errors.New("voice: a packet is empty, or too long for one Opus frame")
)

// sink is where a player's packets go.
type sink interface {
	send(opus []byte) (sent bool)
	hush() // the utterance is over
	Status() Status
}

type clip struct {
	ctx     context.Context
	packets [][]byte // those still to send
	result  chan error
}

// player paces packets against a fixed schedule, so that delays do not add up.
type player struct {
	sink  sink
	clips chan *clip

	clip *clip
	owed int       // silence frames still to send; above zero during an utterance
	due  time.Time // the next packet's slot
}

func newPlayer(s sink) *player { return &player{sink: s, clips: make(chan *clip)} }

func (p *player) play(ctx, life context.Context, packets [][]byte) <-chan error {
	c := &clip{ctx, packets, make(chan error, 1)}
	switch {
	case slices.ContainsFunc(packets, func(p []byte) bool { return len(p) == 0 || len(p) > maxOpusBytes }):
		c.result <- ErrBadPacket
	case ctx.Err() != nil:
		c.result <- ctx.Err()
	default:
		select {
		case p.clips <- c:
		case <-life.Done():
			c.result <- context.Cause(life)
		}
	}
	return c.result
}

func (p *player) run(life context.Context) {
	for {
		p.dropIfCancelled()
		var slot <-chan time.Time
		var changed, cancelled <-chan struct{}
		if p.clip != nil {
			cancelled = p.clip.ctx.Done()
		}
		if p.owed > 0 {
			slot = time.After(time.Until(p.due))
		} else if p.clip != nil {
			changed = p.sink.Status().Changed // taken before trying, so that no change is missed
			if p.sendClip() {
				continue
			}
		}
		select {
		case c := <-p.clips:
			p.cutIn(c)
		case <-slot:
			p.fillSlot()
		case <-changed:
		case <-cancelled:
		case <-life.Done():
			p.finish(context.Cause(life))
			return
		}
	}
}

func (p *player) cutIn(c *clip) {
	p.dropIfCancelled()
	p.finish(ErrCutOff)
	p.clip = c
	if len(c.packets) == 0 {
		p.finish(nil)
	} else if p.owed > 0 {
		p.sendClip()
	}
}

func (p *player) finish(err error) {
	if p.clip != nil {
		p.clip.result <- err
		p.clip = nil
	}
}

func (p *player) dropIfCancelled() {
	if p.clip != nil && p.clip.ctx.Err() != nil {
		p.finish(p.clip.ctx.Err())
	}
}

func (p *player) fillSlot() {
	p.dropIfCancelled()
	if p.clip != nil && p.sendClip() {
		return
	}
	p.sink.send(silence)
	p.advance()
	if p.owed--; p.owed == 0 {
		p.sink.hush()
	}
}

func (p *player) sendClip() bool {
	if !p.sink.send(p.clip.packets[0]) {
		return false
	}
	if p.owed == 0 {
		p.due = time.Now()
	}
	p.advance()
	p.owed = silenceFrames
	if p.clip.packets = p.clip.packets[1:]; len(p.clip.packets) == 0 {
		p.finish(nil)
	}
	return true
}

// advance uses up a slot. A packet that cut in has left early and takes the
// coming slot, but a run of them pushes the schedule no further than that.
func (p *player) advance() {
	now := time.Now()
	switch ahead := p.due.Sub(now); {
	case ahead < -maxLag:
		p.due = now
	case ahead > frameTime:
		p.due = now.Add(frameTime)
	}
	p.due = p.due.Add(frameTime)
}
