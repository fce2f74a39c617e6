package face

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/art/encode"
	"arbalest/bot/internal/play/slots"
	"arbalest/bot/internal/text"
	engine "arbalest/games/slots"
)

const (
	maxAnimationBytes = 60_000
	// turnTime is how long the reels turn before the first stops, and again before each of the others.
	turnTime = maxTicks * engine.Side * encode.ShortestDelay
	// minTicks and maxTicks bound how often a reel is drawn within turnTime. The reels take turns within a tick.
	// Only a rare grid with three lines could leave no room for any.
	minTicks, maxTicks = 0, 6
	// markDelay is the pause after each mark on the result.
	markDelay = 80 * time.Millisecond
	// restDelay is the last frame's. It holds the result in a client that repeats every GIF.
	restDelay = 10 * time.Minute
	// reelOffset is how many ticks each reel is ahead of the one before.
	reelOffset = 7
	// cachedLetterings is enough for the outcomes of the usual bets, and for each digit in each place of the usual balances.
	cachedLetterings = 1024
)

// animationParts is the frames that are the same in many spins, encoded once.
type animationParts struct {
	start          encode.Patch                            // empty reels, which cover the result in the first frame
	startWithPanel encode.Patch                            // the same, and an empty panel
	turning        [maxTicks + 1][engine.Side]encode.Frame // the reels until the next one stops: by ticks, from 1, and by how many have stopped
	stop, lighting [engine.Symbols]encode.Patch            // a cell as its reel stops, and what scoring changes in it
	tiles          resultTiles
	letterings     *lru.Cache[lettering, encodedLettering]
}

var sharedAnimation = sync.OnceValue(func() *animationParts {
	parts, p := sharedParts(), new(animationParts)
	reels := window(0).Union(window(engine.Side - 1))
	p.start = encode.NewPatch(parts.backdrop.Crop(reels).Paletted)
	p.startWithPanel = encode.NewPatch(parts.withPanel.Crop(reels.Union(netArea)).Paletted)
	p.tiles = parts.resultTiles()
	p.letterings, _ = lru.New[lettering, encodedLettering](cachedLetterings) // it fails only without a size
	var reel []encode.Patch
	for _, c := range parts.turningReel() {
		reel = append(reel, encode.NewPatch(c.Paletted))
	}
	for ticks := 1; ticks <= maxTicks; ticks++ {
		for stopped := range engine.Side {
			p.turning[ticks][stopped] = encode.Sequence(turningFrames(reel, ticks, stopped))
		}
	}
	for s := range engine.Symbols {
		changes := parts.plain[s].Clone()
		encode.KeepChanges(changes.Paletted, parts.lit[s].Paletted)
		p.stop[s], p.lighting[s] = encode.NewPatch(parts.plain[s].Paletted), encode.NewPatch(changes.Paletted)
	}
	return p
})

// turningFrames turns the reels that have not stopped, for turnTime. The patches are those of one reel, tick by tick.
func turningFrames(patches []encode.Patch, ticks, stopped int) (frames []encode.Frame) {
	for tick := range ticks {
		for reel := stopped; reel < engine.Side; reel++ {
			patch := patches[(stopped*ticks+tick+reel*reelOffset)%len(patches)]
			frames = append(frames, encode.Frame{Patch: patch.At(blurCorner(reel)), Delay: turnTime / time.Duration(ticks*(engine.Side-stopped))})
		}
	}
	return frames
}

// Animation is a spin's GIF as chat shows it, with its totals.
func Animation(p *text.Printer, s slots.View) art.Picture { return animation(s.Grid, totalsOf(p, s)) }

// animation is a GIF that spins the reels, stops them in turn, shows the totals and rests on
// the result. Its first frame is the result too, since previews show no other.
func animation(g engine.Grid, t totals) art.Picture {
	frames := sharedAnimation().smoothestThatFits(g, t)
	return art.Picture{Name: "spin.gif", ContentType: "image/gif", Parts: encode.GIF(sharedParts().backdrop.Palette, frames)}
}

// smoothestThatFits is the animation that draws the turning reels most often without exceeding maxAnimationBytes.
func (p *animationParts) smoothestThatFits(g engine.Grid, t totals) []encode.Frame {
	frames, own := make([]encode.Frame, 0, 24), p.ownPatches(g, t)
	for ticks := maxTicks; ; ticks-- {
		frames = p.frames(frames[:0], g, own, ticks)
		if ticks == minTicks || encode.GIFSize(frames) <= maxAnimationBytes {
			return frames
		}
	}
}

func (p *animationParts) frames(frames []encode.Frame, g engine.Grid, own ownPatches, ticks int) []encode.Frame {
	start := p.start
	if own.figures != nil {
		start = p.startWithPanel
	}
	frames = append(frames,
		encode.Frame{Patch: own.result, Delay: encode.ShortestDelay},
		encode.Frame{Patch: start, Delay: encode.ShortestDelay})
	frames = p.score(p.spin(frames, g, ticks), g)
	for _, figure := range own.figures {
		frames = append(frames, encode.Frame{Patch: figure, Delay: markDelay})
	}
	frames[len(frames)-1].Delay = restDelay
	return frames
}

// spin appends the frames in which the reels turn, and stop from left to right.
func (p *animationParts) spin(frames []encode.Frame, g engine.Grid, ticks int) []encode.Frame {
	for stopped := range engine.Side {
		if ticks > 0 {
			frames = append(frames, p.turning[ticks][stopped])
		}
		for cell := stopped; cell < engine.Cells; cell += engine.Side {
			frames = append(frames, encode.Frame{Patch: p.stop[g[cell]].At(cellRect(cell).Min), Delay: encode.ShortestDelay})
		}
	}
	frames[len(frames)-1].Delay = 3 * markDelay
	return frames
}

// score appends the frames that light each match, and then draw the lines.
func (p *animationParts) score(frames []encode.Frame, g engine.Grid) []encode.Frame {
	add := func(patch encode.Patch, delay time.Duration) {
		frames = append(frames, encode.Frame{Patch: patch, Delay: delay})
	}
	for _, match := range g.Matches() {
		for _, cell := range cellsOf(g, match.Symbol) {
			add(p.lighting[match.Symbol].At(cellRect(cell).Min), markDelay)
		}
	}
	for _, line := range drawnLinesOf(g) {
		add(line.frame, markDelay)
	}
	return frames
}
