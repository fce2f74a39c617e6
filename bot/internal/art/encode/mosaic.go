package encode

import (
	"cmp"
	"image"
	"slices"
	"sync"
)

const (
	literalWidth = 8
	clearCode    = colours
	endCode      = clearCode + 1
	firstEntry   = endCode + 1
	widestCode   = 12
	maxEntries   = 1<<widestCode - firstEntry
)

// Mosaic joins tiles that fill a rectangle, without compressing them again.
// Tiles side by side must have their bands at the same heights.
func Mosaic(tiles ...Tile) Patch {
	j := joiners.Get().(*joiner)
	defer joiners.Put(j)
	var bounds image.Rectangle
	j.bands = j.bands[:0]
	for _, t := range tiles {
		for i := range t.bands {
			j.bands, bounds = append(j.bands, &t.bands[i]), bounds.Union(t.bands[i].rect)
		}
	}
	slices.SortFunc(j.bands, func(a, b *band) int {
		return cmp.Or(a.rect.Min.Y-b.rect.Min.Y, a.rect.Min.X-b.rect.Min.X)
	})
	j.out.reset(bounds.Size())
	j.out.write(clearCode, literalWidth+1)
	for rest := j.bands; len(rest) > 0; {
		sideBySide := 1
		for sideBySide < len(rest) && rest[sideBySide].rect.Min.Y == rest[0].rect.Min.Y {
			sideBySide++
		}
		j.interleave(rest[:sideBySide])
		last := uint32(clearCode)
		rest = rest[sideBySide:]
		if len(rest) == 0 {
			last = endCode
		}
		j.codes = append(j.codes, last)
		j.pack()
	}
	return patchOf(bounds, j.out.bytes())
}

// joiner is Mosaic's working memory.
type joiner struct {
	bands []*band
	codes []uint32 // of the bands that are side by side
	out   bitWriter
}

var joiners = sync.Pool{New: func() any { return new(joiner) }}

// interleave takes a row from each band in turn. A decoder adds one dictionary entry for every code that it reads, so
// a phrase's code follows from the position in the output at which the phrase was defined.
func (j *joiner) interleave(bands []*band) {
	// next is, for each row, the position of the first code that has yet to be placed.
	var next [BandHeight + 1]int
	for _, b := range bands {
		for y, start := range &b.rowStarts {
			next[y] += int(start)
		}
	}
	total := next[BandHeight]
	if total > maxEntries {
		j.interleavePastFullDictionary(bands)
		return
	}
	j.codes = slices.Grow(j.codes[:0], total)[:total]
	var shifts rowShifts
	shifts[noRow] = -entryOffset // so that the code of a single pixel is its colour
	for _, b := range bands {
		for y := range BandHeight {
			shifts[y] = next[y] - int(b.rowStarts[y])
			next[y] = shifts[y] + int(b.rowStarts[y+1])
		}
		shifts.writeCodes(j.codes, b.phrases)
	}
}

// rowShifts has, for each row of a band, a phrase's position in the output less its index in the band.
// With it one loop takes a whole band, which is much faster than a short loop for each row.
type rowShifts [noRow + 1]int

// entryOffset is how far a phrase's code is above the phrase, in a band that has no other beside it.
const entryOffset = firstEntry - colours

func (s *rowShifts) writeCodes(codes []uint32, phrases []placedPhrase) {
	for i, p := range phrases {
		codes[i+s[p.row()]] = uint32(int(p.phrase()) + entryOffset + s[p.definedInRow()])
	}
}

// interleavePastFullDictionary is interleave for bands that have more phrases than a decoder has entries, which is rare.
func (j *joiner) interleavePastFullDictionary(bands []*band) {
	codeOf := make([][]uint32, len(bands)) // for each band, the code in the output of each of its phrases
	for i := range bands {
		for colour := range uint32(colours) {
			codeOf[i] = append(codeOf[i], colour)
		}
	}
	j.codes = j.codes[:0]
	for y := range bands[0].rect.Dy() {
		for i, b := range bands {
			for _, p := range b.phrases[b.rowStarts[y]:b.rowStarts[y+1]] {
				codeOf[i] = append(codeOf[i], uint32(firstEntry+len(j.codes)))
				j.appendExpanded(codeOf[i], b, p.phrase())
			}
		}
	}
}

// appendExpanded writes a phrase that was defined too late to have an entry as a shorter phrase followed by single pixels.
func (j *joiner) appendExpanded(codeOf []uint32, b *band, p phrase) {
	if codeOf[p] < firstEntry+maxEntries {
		j.codes = append(j.codes, codeOf[p])
		return
	}
	rest, last := b.split(p)
	j.appendExpanded(codeOf, b, rest)
	j.codes = append(j.codes, uint32(last))
}

// pack writes the codes, which widen as the dictionary grows.
func (j *joiner) pack() {
	done := 0
	for width := uint(literalWidth + 1); width < widestCode; width++ {
		end := min(1<<width-endCode, len(j.codes))
		j.out.writeAll(j.codes[done:end], width)
		done = end
	}
	j.out.writeAll(j.codes[done:], widestCode)
}

func (w *bitWriter) writeAll(codes []uint32, width uint) {
	width &= 15 // lets the compiler omit the range check on each shift
	for ; len(codes) >= 4; codes = codes[4:] {
		low, high := codes[0]|codes[1]<<width, codes[2]|codes[3]<<width
		w.write(uint64(low)|uint64(high)<<(2*width), 4*width)
	}
	for _, code := range codes {
		w.write(uint64(code), width)
	}
}
