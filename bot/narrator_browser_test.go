package bot

import (
	"testing"

	"arbalest/bot/internal/rig/browsertest"
	"arbalest/bot/internal/voice/speech/speechtest"
)

// meter adds up the seconds of sound, silence apart, that the page has decoded, and that it has had a running loudspeaker play.
// The page drops sound that a stall has made late, so on a busy machine one short line may be decoded but hardly played.
// The meter also notes that the page showed who was speaking, which may be over before a slow test looks.
const meter = `{
	window.decoded = window.played = 0;
	const audible = (samples) => samples.some((sample) => Math.abs(sample) > 0.01);
	const copyTo = AudioData.prototype.copyTo;
	AudioData.prototype.copyTo = function (samples, options) {
		copyTo.call(this, samples, options);
		if (options.planeIndex === 1 && audible(samples)) decoded += this.duration / 1e6;
	};
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (when) {
		if (this.context.state === "running" && audible(this.buffer.getChannelData(1))) played += this.buffer.duration;
		start.call(this, when);
	};
	setInterval(() => { window.shown ||= decoded > 1.5 && played > 0.5 && document.querySelector("#call .speaking")?.checkVisibility(); }, 10);
	true;
}`

func TestANewcomerHearsTheNarratorInTheDemo(t *testing.T) {
	t.Parallel()
	speechtest.Require(t)
	chat, _ := startDemo(t)
	page := browsertest.Open(t, chat)
	page.Wait(`document.body.hasAttribute("data-ready")`)
	browsertest.Eval[bool](page, meter)

	page.Click(`[data-channel="stage"]`)
	page.WaitText(`[data-occupant="alice"]`, "Alice")
	page.WaitText("#call", "/narrator join calls it")
	page.Screenshot("narrator-absent")
	page.Type("#composer", "/narrator join\r")
	page.WaitText(".message", "The narrator is in #stage")
	page.Wait(`decoded > 0.5`)

	page.Type("#composer", "/wumpus start\r")
	page.Wait(`window.shown`)
	page.Screenshot("narrator-speaking")
	page.Resize(360, 740)
	page.Screenshot("narrator-phone")

	page.Type("#composer", "/narrator leave\r")
	page.Wait(`!document.querySelector('[data-occupant="arbalest"]') && !document.body.hasAttribute("data-speaking")`)
	page.Click("#call button")
	page.Wait(`!document.querySelector("[data-occupant]") && document.querySelector("#call").hidden`)
}

func TestWithoutSpeechProgramsTheDemoSaysWhyItIsSilent(t *testing.T) {
	t.Parallel()
	chat, _ := startDemo(t, "PATH=")
	page := browsertest.Open(t, chat)
	page.Wait(`document.body.hasAttribute("data-ready")`)
	page.Click(`[data-channel="lounge"]`)
	page.WaitText(`[data-occupant="alice"]`, "Alice")
	page.Type("#composer", "/narrator join\r")
	page.WaitText(".message", "lacks its speech programs")
	page.Screenshot("narrator-no-programs")
}
