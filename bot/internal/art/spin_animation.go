package art

import (
	"image"
	"sync"
	"time"

	"arbalest/bot/internal/art/encode"
	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/view"
	"arbalest/games/slots"
)

const (
	largestAnimation = 150_000 // bytes
	// tick is how long each picture of the turning reels is shown.
	tick = 50 * time.Millisecond
	// beat is the pause before the result is marked, and between its marks.
	beat = 100 * time.Millisecond
	// mostTicks is how long the reels turn before the first stops, and again before each of the others.
	mostTicks = 9
)

// parts is the frames that are the same in many spins, encoded once.
type parts struct {
	start          encode.Frame                        // hides the result
	turning        [slots.Side][mostTicks]encode.Frame // by how many reels have stopped
	stop, lighting [slots.Symbols]encode.Patch         // a cell as its reel stops, and what scoring changes in it
}

var reelParts = sync.OnceValue(func() *parts {
	m, p := slotKit(), new(parts)
	blur := newBlur(m)
	p.start = blur.opening()
	for stopped := range p.turning {
		for i := range p.turning[stopped] {
			p.turning[stopped][i] = blur.frame(stopped, stopped*mostTicks+i+1)
		}
	}
	for s := range slots.Symbols {
		p.stop[s] = smallestPatch(m.plain[s])
		changes := m.plain[s].Clone()
		encode.KeepChanges(changes.Paletted, m.lit[s].Paletted)
		p.lighting[s] = smallestPatch(changes)
	}
	return p
})

func smallestPatch(c paint.Canvas) encode.Patch { return encode.TightPatch(c.Paletted) }

// AnimatedSpin is a GIF that spins the reels, stops them in turn and rests on
// the result. Its first frame is the result too, since previews show no other.
func AnimatedSpin(s view.Spin) Picture {
	m, p := slotKit(), reelParts()
	c := m.compose(s)
	defer c.Release()
	ending := append(p.light(s.Grid), addWinLines(c, s.Grid)...)
	ending = append(ending, quickFrame(c.Crop(tallyRect), beat))
	poster := quickFrame(c, encode.ShortestDelay)

	// Intricate symbols leave fewer bytes for the reels, which then turn for less long.
	var frames []encode.Frame
	for ticks := mostTicks; ticks >= 0; ticks-- {
		frames = append(p.spin(append(frames[:0], poster), s.Grid, ticks), ending...)
		if encode.GIFSize(frames) <= largestAnimation {
			break
		}
	}
	return Picture{Name: "spin.gif", ContentType: "image/gif", Data: encode.GIF(c.Palette, frames)}
}

func quickFrame(c paint.Canvas, delay time.Duration) encode.Frame {
	return encode.Frame{Patch: encode.QuickPatch(c.Paletted), At: c.Rect.Min, Delay: delay}
}

// spin appends the frames from the start of the reels until all have stopped.
func (p *parts) spin(frames []encode.Frame, g slots.Grid, ticks int) []encode.Frame {
	frames = append(frames, p.start)
	for reel := range slots.Side {
		frames = append(frames, p.turning[reel][:ticks]...)
		// A reel's symbols arrive from the top, and the reels still turning must not wait for them.
		frames[len(frames)-1].Delay = encode.ShortestDelay
		for cell := reel; cell < slots.Cells; cell += slots.Side {
			frames = append(frames, encode.Frame{Patch: p.stop[g[cell]], At: cellRect(cell).Min, Delay: encode.ShortestDelay})
		}
	}
	frames[len(frames)-1].Delay = 2 * beat
	return frames
}

// light marks the scoring cells, one match after another.
func (p *parts) light(g slots.Grid) []encode.Frame {
	var frames []encode.Frame
	for _, match := range g.Matches() {
		for _, cell := range cellsOf(g, match.Symbol) {
			frames = append(frames, encode.Frame{Patch: p.lighting[match.Symbol], At: cellRect(cell).Min, Delay: beat})
		}
	}
	return frames
}

// addWinLines draws a big win's lines, and returns the frame that does the same.
func addWinLines(c paint.Canvas, g slots.Grid) []encode.Frame {
	if !g.BigWin() {
		return nil
	}
	before := c.Clone()
	defer before.Release()
	drawWinLines(c, g)
	changes := before.Crop(reelsRect(0))
	encode.KeepChanges(changes.Paletted, c.Crop(changes.Rect).Paletted)
	return []encode.Frame{quickFrame(changes, beat)}
}

// reelsRect is the windows of one reel and of those to its right.
func reelsRect(first int) image.Rectangle { return window(first).Union(window(slots.Side - 1)) }
