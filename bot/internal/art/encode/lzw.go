package encode

import (
	"image"
	"math/bits"
	"sync"
)

const (
	literalWidth = 8
	clearCode    = 1 << literalWidth
	endCode      = clearCode + 1
	lastCode     = 1<<12 - 1
	longestRun   = 255
)

// runTable is the entries of an LZW dictionary that are runs of one colour.
// A decoder learns an entry from every code; ignoring the others means that a
// whole run is coded by one look-up, instead of one for each of its pixels.
type runTable struct {
	codes   [longestRun + 1][256]uint16 // by length and colour
	longest [256]uint8                  // by colour; every shorter run is known too
	next    uint                        // the entry that the coming code makes
	ends    []int32                     // scratch for one row
}

var runTables = sync.Pool{New: func() any { return new(runTable) }}

func (t *runTable) reset() {
	for ink := range t.longest {
		t.codes[1][ink], t.longest[ink] = uint16(ink), 1
	}
	t.next = endCode + 1
}

func (t *runTable) width() uint { return uint(bits.Len(t.next - 1)) }

func compressRuns(w *bitWriter, m *image.Paletted) {
	t := runTables.Get().(*runTable)
	defer runTables.Put(t)
	t.reset()
	w.write(clearCode, t.width())
	for y := range m.Rect.Dy() {
		t.ends = appendRunEnds(t.ends[:0], row(m, y))
		t.writeRow(w, row(m, y))
	}
	w.write(endCode, t.width())
}

func (t *runTable) writeRow(w *bitWriter, pixels []byte) {
	x := 0
	for _, end := range t.ends {
		for ink := pixels[x]; x < int(end); {
			length := int(end) - x
			if known := t.longest[ink]; length > int(known) {
				length = int(known)
				if known < longestRun {
					// The same colour follows, so the new entry is a run longer by one.
					t.codes[known+1][ink], t.longest[ink] = uint16(t.next), known+1
				}
			}
			w.write(uint64(t.codes[uint8(length)][ink]), t.width())
			x += length
			if t.next++; t.next > lastCode {
				w.write(clearCode, t.width())
				t.reset()
			}
		}
	}
}

// appendRunEnds lists the index after each run of one colour. It gathers the
// changes among 64 pixels before it branches, because the branches are what cost.
func appendRunEnds(ends []int32, pixels []byte) []int32 {
	x := 0
	for ; x+64 < len(pixels); x += 64 {
		for changes := changesIn((*[65]byte)(pixels[x:])); changes != 0; changes &= changes - 1 {
			ends = append(ends, int32(x+1+bits.TrailingZeros64(changes)))
		}
	}
	for x++; x < len(pixels); x++ {
		if pixels[x] != pixels[x-1] {
			ends = append(ends, int32(x))
		}
	}
	return append(ends, int32(len(pixels)))
}

// changesIn has a bit for each pixel that differs from the next.
func changesIn(p *[65]byte) uint64 {
	if string(p[:64]) == string(p[1:]) {
		return 0
	}
	var changes uint64
	for i := 0; i < 64; i += 8 {
		changes = changes>>8 | nonzeroBytes(word(p[i:])^word(p[i+1:]))<<56
	}
	return changes
}

// nonzeroBytes has a bit for each byte of a word that is not zero.
func nonzeroBytes(w uint64) uint64 {
	const low, gather = 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	return ((w&low + low | w) &^ low) * gather >> 56
}
