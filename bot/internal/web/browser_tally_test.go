package web_test

import (
	"fmt"
	"slices"
	"testing"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/rig/browsertest"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
)

func TestThePageAndTheOverlayFollowATally(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	h := must(hunt.StartVoting(t.Context(), r.host, r.actor(ada, lobby), false))
	to := h.Room.Tunnels()
	vote := func(who view.Member, move wumpus.Move) hunt.View {
		if err := hunt.Vote(t.Context(), r.host, r.actor(who, lobby), host.Target{}, move); err != nil {
			t.Fatal(err)
		}
		return must(hunt.Rules.Show(t.Context(), r.host, r.actor(who, lobby), host.Target{}))
	}
	room := func(i int, votes string) string { return "Room " + text.Digits(to[i]) + votes }

	p := openOverlay(t, r.url("/overlay?channel=100"))
	p.Wait(`document.querySelector(".tally")?.hidden`)
	closes := vote(ada, wumpus.Move{Walk: to[1]}).BallotCloses
	p.WaitText(".tally .leading", room(1, "1"))
	browsertest.Eval[bool](p, fmt.Sprintf(`{ Date.now = () => %d - 6500; true }`, closes.UnixMilli()))
	vote(boris, wumpus.Move{Shoot: wumpus.Path{to[0]}})
	vote(view.Member{ID: 99}, wumpus.Move{Walk: to[1]})
	p.WaitText(".tally .leading", room(1, "2"))
	p.WaitText(".tally .clock", "0:07")
	p.Wait(`document.querySelector(".picture img")`)
	p.Screenshot("tally-overlay")

	p.Resize(browsertest.PhoneWidth, browsertest.PhoneHeight)
	p.Go(r.url(""))
	p.WaitText(".tally", "The party votes")
	want := []string{room(0, "0"), room(1, "2"), room(2, "0"), "Shot at " + text.Digits(to[0]) + "1"}
	if got := browsertest.Eval[[]string](p, `[...document.querySelectorAll(".tally li")].map(li => li.textContent)`); !slices.Equal(got, want) {
		t.Errorf("the bars are %q, want %q", got, want)
	}
	p.Screenshot("tally-page")
	r.quit(h)
	waitCount(p, ".tally:not([hidden])", 0)
}
