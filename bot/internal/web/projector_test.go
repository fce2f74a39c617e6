package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/rig/browsertest"
	"arbalest/bot/internal/view"
	"arbalest/bot/internal/voice/speech/speechtest"
	"arbalest/bot/internal/web"
	"arbalest/games/wumpus"
	"arbalest/persistence/id"
)

// listening notes in heard each line whose sound is not silent and begins to play.
const listening = `{
	window.heard = [];
	let line;
	const read = Response.prototype.arrayBuffer, start = AudioBufferSourceNode.prototype.start;
	Response.prototype.arrayBuffer = function () { line = new URL(this.url).searchParams.get("line"); return read.call(this); };
	AudioBufferSourceNode.prototype.start = function () {
		if (this.buffer.duration > 0.3 && this.buffer.getChannelData(0).some((sample) => sample > 0.1)) heard.push(line);
		this.playbackRate.value = 8;
		start.call(this);
	};
}`

func openProjector(t *testing.T, r *rig, script string) *browsertest.Page {
	t.Helper()
	p := browsertest.Open(t, "about:blank")
	p.Preload(script)
	p.Resize(1280, 720)
	p.Go(r.url("/projector"))
	p.Wait(`document.querySelector("#connection").dataset.state === "live"`)
	return p
}

func hears(p *browsertest.Page, words string) {
	p.Wait(fmt.Sprintf(`heard.some((line) => line.includes(%q))`, words))
}

// wantReadable checks that these parts are whole, on the screen, apart, and in letters of at least a thirtieth of its height.
func wantReadable(t *testing.T, p *browsertest.Page, name string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		p.WaitText(part, "")
	}
	for _, size := range [][2]int64{{1920, 1080}, {1024, 768}, {1280, 720}} {
		p.Resize(size[0], size[1])
		p.Wait(`document.getAnimations().length === 0`)
		p.Screenshot(fmt.Sprint("projector-", name, "-", size[0]))
		faults := browsertest.Eval[[]string](p, fmt.Sprintf(`%q.split(",").flatMap((part, i, parts) => {
			const node = document.querySelector(part), box = node.getBoundingClientRect();
			const overlaps = (other) => box.left < other.right - 1 && other.left < box.right - 1 && box.top < other.bottom - 1 && other.top < box.bottom - 1;
			return Object.entries({
				"is not on the screen": !box.height || box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
				"is cut short": node.scrollHeight > node.clientHeight + innerHeight / 100,
				"is small": parseFloat(getComputedStyle(node).fontSize) < Math.min(innerHeight, innerWidth * 9 / 16) / 30,
				"overlaps": parts.slice(0, i).some((other) => overlaps(document.querySelector(other).getBoundingClientRect())),
			}).filter(([, found]) => found).map(([fault]) => part + " " + fault);
		})`, strings.Join(parts, ",")))
		if len(faults) > 0 {
			t.Errorf("%s at %v: %s", name, size, faults)
		}
	}
}

func TestAProjectorShowsAndSpeaksACrossbowsHuntAndItsVote(t *testing.T) {
	t.Parallel()
	speechtest.Require(t)
	r := newRig(t)
	p := openProjector(t, r, listening)
	wantReadable(t, p, "waiting", "#waiting")
	r.startBattle(boris, arcade)
	p.WaitText("#narration", "battle")
	wantReadable(t, p, "battle", ".picture img", ".card .status", "#narration")

	crossbow, pose := r.drawCrossbow(lobby)
	crossbow.SetPose(protocol.Pose{Activity: protocol.Idle, Lamp: protocol.Blue})
	room := must(crossbow.Hunt(t.Context())).Room
	p.WaitText("#narration", fmt.Sprintf("room %d.", room))
	if heard := browsertest.Eval[[]string](p, "heard"); len(heard) > 0 {
		t.Errorf("before any click it said %q", heard)
	}
	p.Click("#sound")
	hears(p, fmt.Sprintf("room %d.", room))

	crossbow.SetPose(pose)
	hears(p, fmt.Sprintf("Room %d.", pose.Facing))
	tunnels := room.Tunnels()
	for i, move := range []wumpus.Move{{Walk: tunnels[0]}, {Walk: tunnels[0]}, {Walk: tunnels[2]}, {Shoot: pose.Path}, {Shoot: wumpus.Path{tunnels[0]}}} {
		if err := hunt.Vote(t.Context(), r.host, r.actor(view.Member{ID: id.User(100 + i), Name: "Pupil"}, lobby), host.Target{}, move); err != nil {
			t.Fatal(err)
		}
	}
	waitCount(p, ".tally li", 5)
	p.Wait(fmt.Sprintf(`document.querySelector(".picture img")?.src.endsWith("aim=%s")`, pose.Path))
	wantReadable(t, p, "hunt", ".picture img", ".card .status", ".dial", ".crossbow .status", ".tally", "#narration")
	hears(p, "2 of 5")

	r.makePrivate(lobby)
	p.WaitText("#narration", "battle")
	waitCount(p, ".dial, .tally li", 0)
	r.admin(host.ClosePage, 0)
	p.Wait(`!document.querySelector(".card") && !document.querySelector("#narration").textContent`)
}

func TestAProjectorKeepsToItsGameAndWithoutASpeechProgramUsesALocalVoice(t *testing.T) {
	t.Parallel()
	r := newRig(t, web.WithVoice("no-such-speech-program"))
	h := r.startHunt(ada, lobby)
	p := openProjector(t, r, `{
		window.heard = [];
		window.voices = [{ lang: "en-GB", localService: false }, { lang: "de-DE", localService: true }];
		window.SpeechSynthesisUtterance = function (text) { this.text = text; };
		Object.assign(speechSynthesis, { getVoices: () => voices, speak: ({ text, onend }) => { heard.push(text); onend(); } });
	}`)
	p.WaitText("#narration", "Tunnels")
	p.Click("#sound")
	p.Wait(`!document.querySelector("#no-voice").hidden && heard.length === 0`)
	p.Screenshot("projector-no-voice")

	browsertest.Eval[int](p, `voices.push({ lang: "en-US", localService: true })`)
	r.startBattle(boris, arcade)
	r.quit(h)
	hears(p, "given up")
	p.Wait(`document.querySelector("#no-voice").hidden && document.querySelector(".card.over").dataset.kind === "wumpus"`)
	if heard := fmt.Sprint(browsertest.Eval[[]string](p, "heard")); strings.Contains(heard, "battle") {
		t.Errorf("it told of a game that was not on its screen: %s", heard)
	}
	next := r.startHunt(ada, lobby)
	p.WaitText(`.card[data-id="`+string(next.ID)+`"]`, "")
}

func TestOnlyTheNarrationOfAShownGameIsSpoken(t *testing.T) {
	t.Parallel()
	speechtest.Require(t)
	r := newRig(t)
	h := r.startHunt(ada, lobby)
	game := r.url("/games/" + string(h.ID))
	line := decode[[]struct{ Lines []string }](t, r.expect(game+"/narration", http.StatusOK, fmt.Sprintf("room %d.", h.Room)).body)[0].Lines[0]
	spoken := game + "/speech?line=" + url.QueryEscape(line)
	r.expect(spoken, http.StatusOK, "WAVE")
	r.expect(game+"/speech?line=Hello", http.StatusNotFound, "does not say")
	r.expect(r.url("/speech?line="+url.QueryEscape(line)), http.StatusNotFound, "does not say")
	r.expect(game+"/narration?turn=1", http.StatusNotFound, "no such game or turn")
	r.expect(r.url("/projector?board=credits"), http.StatusBadRequest, "?channel=ID")

	r.makePrivate(lobby)
	r.expect(game+"/narration", http.StatusNotFound, "no such game")
	r.expect(spoken, http.StatusNotFound, "no such game")
	r.expect(r.url("/projector?channel=100"), http.StatusNotFound, "private or unknown")
}
