package discord

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
)

const gifBytes = 50_000

// fill reserves animations until the link refuses one.
func fill(u *uplink) (uploads []upload) {
	for {
		up, ok := u.reserve(gifBytes, animation)
		if !ok {
			return uploads
		}
		uploads = append(uploads, up)
	}
}

// sendRounds keeps a link full for some rounds, and returns how many animations the last round took at once.
func sendRounds(u *uplink, bytesPerSecond int) (atOnce int) {
	for range 12 {
		uploads := fill(u)
		atOnce = len(uploads)
		took := 200*time.Millisecond + time.Duration(atOnce*gifBytes)*time.Second/time.Duration(bytesPerSecond)
		for _, up := range uploads {
			u.release(up, took, true)
		}
	}
	return atOnce
}

func TestTheWindowFollowsTheLinkUpAndDownAndUpAgain(t *testing.T) {
	t.Parallel()
	var u uplink
	for _, link := range []struct{ bytesPerSecond, least, most int }{{1_250_000, 10, 25}, {125_000, 1, 2}, {10_000, 1, 1}, {1_250_000, 10, 25}} {
		if atOnce := sendRounds(&u, link.bytesPerSecond); atOnce < link.least || atOnce > link.most {
			t.Errorf("at %d bytes a second, %d animations go at once; want %d to %d", link.bytesPerSecond, atOnce, link.least, link.most)
		}
	}
}

func TestAFullLinkStillTakesAnEssentialFileButNotAsAFirstResponse(t *testing.T) {
	t.Parallel()
	var u uplink
	fill(&u)
	if _, ok := u.reserve(firstWindow, picture); ok {
		t.Error("a picture was given room that the link does not have")
	}
	if up, ok := u.reserve(firstWindow, essential); !ok || up.quick {
		t.Errorf("reserved: %v; quick: %v", ok, up.quick)
	}
}

func TestAQuickFailureDoesNotWidenTheWindow(t *testing.T) {
	t.Parallel()
	var u uplink
	u.release(fill(&u)[0], time.Millisecond, false)
	if u.window() != firstWindow {
		t.Errorf("the window is %d bytes", u.window())
	}
}

func TestOnlyAFewRepliesAreDrawnAtOnceAndNoneIsLeftOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const atOnce, replies = 2, 5
		b := &Bot{App: &App{drawing: make(chan struct{}, atOnce)}}
		var begun atomic.Int64
		finish := make(chan struct{})
		for range replies {
			go b.fit(func(render.Renderer) rest.Message { begun.Add(1); <-finish; return rest.Message{} }, render.Renderer{})
		}
		synctest.Wait()
		if begun.Load() != atOnce {
			t.Errorf("%d replies are being drawn, want %d", begun.Load(), atOnce)
		}
		close(finish)
		synctest.Wait()
		if begun.Load() != replies {
			t.Errorf("%d of %d replies were drawn", begun.Load(), replies)
		}
	})
}
