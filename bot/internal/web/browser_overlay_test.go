package web

import (
	"testing"

	"arbalest/bot/internal/browsertest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
)

func TestAChannelOverlayShowsItsGameItsEndingAndNewWins(t *testing.T) {
	r := newRig(t)
	r.spinUntil(true, boris, lobby)
	r.quit(r.startHunt(boris, lobby))
	r.startBattle(boris, arcade)
	h := r.startHunt(ada, lobby)
	p := openLive(t, r.url("/overlay?channel=100"))
	p.WaitText("#running .title", "Ada")
	if titles := p.Texts(".title"); len(titles) != 1 {
		t.Errorf("old news or another channel's game shows: %q", titles)
	}
	if !browsertest.Eval[bool](p, `[document.documentElement, document.body].every(e => getComputedStyle(e).backgroundColor === "rgba(0, 0, 0, 0)")`) {
		t.Error("the ground is not transparent")
	}

	r.quit(h)
	p.WaitText("#running .over", "gave up")
	r.spinUntil(true, ada, lobby)
	p.WaitText("#wins .card:has(img)", "Ada")
	r.makePrivate(lobby)
	waitCount(p, ".card", 0)
}

func TestABoardOverlayFollowsItsBoard(t *testing.T) {
	r := newRig(t)
	p := openLive(t, r.url("/overlay?board=credits"))
	p.WaitText("#board h2", "Richest")
	p.WaitText("#board .score", text.English().Credits(r.spin(ada, lobby).Balance))
}

func TestABareOverlayShowsTheLatestGame(t *testing.T) {
	r := newRig(t)
	r.startHunt(ada, lobby)
	p := openLive(t, r.url("/overlay"))
	p.WaitText(".title", "Ada")
	r.startBattle(boris, arcade)
	p.WaitText(".title", "Борис")
	waitCount(p, ".card", 1)
}

func TestAnOverlayOfAHiddenChannelSaysSoAndRecovers(t *testing.T) {
	r := newRig(t)
	r.startHunt(ada, staff)
	p := openLive(t, r.url("/overlay?channel=200"))
	p.WaitText("#note", "/admin web add")
	r.admin(host.AddChannel, staff)
	p.WaitText(".title", "Ada")
	waitCount(p, "#note", 0)
}
