package discord

import (
	"cmp"
	"sync"
	"time"

	"arbalest/bot/internal/config"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/task"
)

const (
	// uploadTarget is how long an upload should take at most, its round trip included. A reply that is ready
	// just before deferAfter then still arrives within Discord's three seconds.
	uploadTarget = time.Second
	// firstWindow suits a link of one megabit.
	firstWindow = 100_000
)

// uplink limits how many bytes of files are on their way to Discord at once. Many owners have a home
// connection, where a few pictures sent together would all arrive too late. The zero value is ready for use.
type uplink struct {
	mu      sync.Mutex
	sending int // bytes
	learnt  int // the window, or 0 before any upload has shown what it should be
}

// window is how many bytes the link has lately carried within uploadTarget.
func (u *uplink) window() int { return cmp.Or(u.learnt, firstWindow) }

// upload is one message's place on the uplink.
type upload struct {
	size  int
	ahead int // the bytes that were on their way when it began, its own included
	// quick means that it should arrive within uploadTarget, so it can be an interaction's first response.
	quick bool
}

// priority says how readily an upload gives way to others.
type priority int

const (
	animation priority = iota // it leaves as much room as it takes, so that the next replies can have stills
	picture
	essential // a file with no substitute, such as an export
)

// reserve reports false if the link has no room. An idle link takes any upload, however slow,
// because timing it is how the bot finds out that the link has recovered.
func (u *uplink) reserve(size int, p priority) (upload, bool) {
	if size == 0 {
		return upload{quick: true}, true
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	room := u.window() - u.sending
	quick := size <= room
	if u.sending > 0 && (p == animation && 2*size > room || p == picture && !quick) {
		return upload{}, false
	}
	u.sending += size
	return upload{size: size, ahead: u.sending, quick: quick}, true
}

// release frees an upload's place, and learns from how long it took.
func (u *uplink) release(up upload, took time.Duration, arrived bool) {
	if up.size == 0 {
		return
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	carried := float64(max(up.ahead, u.sending)) * float64(uploadTarget) / float64(max(took, time.Millisecond))
	u.sending -= up.size
	switch window := u.window(); {
	case took > uploadTarget:
		u.learnt = max(1, min(window, int(carried)))
	case arrived: // A quick failure says nothing of the link's speed.
		// The window grows by at most this upload, because a small one can overtake large ones and so overrate the link.
		u.learnt = max(window, int(min(carried, float64(window+up.size))))
	}
}

// fit draws the richest message that the uplink has room for: as configured, or else with a still
// picture, or else with none. The caller must release the upload.
func (b *Bot) fit(draw Drawing, r render.Renderer) (rest.Message, upload) {
	// A commit wakes a whole batch of replies. If they all drew at once, the writer would wait for a processor behind them.
	b.drawing <- struct{}{}
	defer func() { <-b.drawing }()
	if r.Animation == config.PictureAnimated {
		m := b.drawOrText(draw, r)
		if up, ok := b.uplink.reserve(m.FileBytes(), animation); ok {
			return m, up
		}
		r.Animation = config.PictureStill
	}
	m := b.drawOrText(draw, r)
	if up, ok := b.uplink.reserve(m.FileBytes(), picture); ok {
		return m, up
	}
	r.NoPictures = true
	m = b.drawOrText(draw, r)
	up, _ := b.uplink.reserve(m.FileBytes(), essential)
	return m, up
}

// drawOrText falls back on text if a picture panics. The action is committed by now, so an error message would be untrue.
func (b *Bot) drawOrText(draw Drawing, r render.Renderer) (m rest.Message) {
	if err := task.CatchPanic(func() error { m = draw(r); return nil }); err != nil {
		b.log.Error("cannot draw a reply", "cause", err)
		r.Files = false
		return draw(r)
	}
	return m
}

// timeUpload runs the request that carries an upload, and then releases the upload.
func (b *Bot) timeUpload(up upload, send func() error) error {
	began := time.Now()
	err := send()
	b.uplink.release(up, time.Since(began), err == nil)
	return err
}
