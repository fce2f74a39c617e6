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
	entries      = 1<<widestCode - firstEntry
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
		abreast := 1
		for abreast < len(rest) && rest[abreast].rect.Min.Y == rest[0].rect.Min.Y {
			abreast++
		}
		j.interleave(rest[:abreast])
		last := uint32(clearCode)
		if rest = rest[abreast:]; len(rest) == 0 {
			last = endCode
		}
		j.codes = append(j.codes, last)
		j.pack()
	}
	return patchOf(bounds, j.out.bytes())
}

// joiner is Mosaic's working memory.
type joiner struct {
	bands   []*band
	numbers []*numbering // for each of the bands abreast
	codes   []uint32
	out     bitWriter
}

// numbering is the code that the file has for each phrase of one band.
type numbering [1 << 16]uint32

var joiners = sync.Pool{New: func() any { return new(joiner) }}

// interleave takes a row from each band in turn. A decoder makes one dictionary
// entry for every code, so a phrase's number follows from where it was taught.
func (j *joiner) interleave(bands []*band) {
	for len(j.numbers) < len(bands) {
		numbers := new(numbering)
		for colour := range uint32(colours) {
			numbers[colour] = colour
		}
		j.numbers = append(j.numbers, numbers)
	}
	j.codes = j.codes[:0]
	for y := range bands[0].rowEnds {
		for i, b := range bands {
			start := 0
			if y > 0 {
				start = int(b.rowEnds[y-1])
			}
			j.codes = j.numbers[i].appendCodes(j.codes, b, start, int(b.rowEnds[y]))
		}
	}
}

func (n *numbering) appendCodes(codes []uint32, b *band, start, end int) []uint32 {
	phrases, before := b.phrases[start:end], len(codes)
	taught := n[colours+start:][:len(phrases)]
	if before+len(phrases) > entries {
		for i, p := range phrases {
			taught[i] = uint32(firstEntry + len(codes))
			codes = n.appendSpelt(codes, b, p)
		}
		return codes
	}
	codes = slices.Grow(codes, len(phrases))[:before+len(phrases)]
	added := codes[before:][:len(phrases)]
	for i, p := range phrases {
		added[i], taught[i] = n[p], uint32(firstEntry+before+i)
	}
	return codes
}

// appendSpelt is for a full dictionary, which learns no more: a phrase that came
// too late is spelt as a shorter one and single pixels.
func (n *numbering) appendSpelt(codes []uint32, b *band, p phrase) []uint32 {
	if n[p] < firstEntry+entries {
		return append(codes, n[p])
	}
	rest, last := b.split(p)
	return append(n.appendSpelt(codes, b, rest), uint32(last))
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
	width &= 15 // spares the shifts a check
	for ; len(codes) >= 4; codes = codes[4:] {
		low, high := codes[0]|codes[1]<<width, codes[2]|codes[3]<<width
		w.write(uint64(low)|uint64(high)<<(2*width), 4*width)
	}
	for _, code := range codes {
		w.write(uint64(code), width)
	}
}
