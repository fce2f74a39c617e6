package encode

import (
	"image"
	"math/bits"
)

// The numbers in this file are those of RFC 1951, section 3.2.
const (
	shortestMatch  = 3
	longestMatch   = 258
	endOfBlock     = 256
	lastFixedBlock = 0b011
)

// code is bits in the order in which they are written.
type code struct {
	bits  uint32
	width uint32
}

func (c code) then(d code) code { return code{c.bits | d.bits<<c.width, c.width + d.width} }

func (w *bitWriter) code(c code) { w.write(uint64(c.bits), uint(c.width)) }

var literals, lengths = fixedCodes()

// deflate writes a picture's PNG rows as one block with the fixed Huffman
// codes. It tries two matches only: the row above, and the pixel to the left.
func deflate(w *bitWriter, m *image.Paletted) {
	up, left := distanceCode(m.Rect.Dx()+len(unfiltered)), distanceCode(1)
	w.write(lastFixedBlock, 3)
	var above []byte
	for y := range m.Rect.Dy() {
		pixels := row(m, y)
		w.code(literals[unfiltered[0]])
		w.code(literals[pixels[0]])
		for x := 1; x < len(pixels); {
			ahead := pixels[x:min(x+longestMatch, len(pixels))]
			length, distance := alike(ahead, pixels[x-1:]), left
			if above != nil {
				// The longer distance takes a byte more to write.
				if n := alike(ahead, above[x:]); n > length+1 {
					length, distance = n, up
				}
			}
			if length < shortestMatch {
				w.code(literals[pixels[x]])
				x++
				continue
			}
			w.code(lengths[length].then(distance))
			x += length
		}
		above = pixels
	}
	w.code(symbolCode(endOfBlock))
}

// alike is the length of the start that a shares with b, which is no shorter.
func alike(a, b []byte) int {
	n := 0
	for ; n+8 <= len(a); n += 8 {
		if difference := word(a[n:]) ^ word(b[n:]); difference != 0 {
			return n + bits.TrailingZeros64(difference)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

func fixedCodes() (literals [256]code, lengths [longestMatch + 1]code) {
	for value := range literals {
		literals[value] = symbolCode(value)
	}
	for length := shortestMatch; length < longestMatch; length++ {
		symbol, extra := bracket(length-shortestMatch, 2)
		lengths[length] = symbolCode(endOfBlock + 1 + symbol).then(extra)
	}
	lengths[longestMatch] = symbolCode(285)
	return literals, lengths
}

func distanceCode(distance int) code {
	symbol, extra := bracket(distance-1, 1)
	return huffman(symbol, 5).then(extra)
}

// bracket splits a value as deflate does: a symbol for its size and its few
// leading bits, and the remaining bits as they are.
func bracket(value, leading int) (symbol int, extra code) {
	width := max(0, bits.Len(uint(value))-1-leading)
	return width<<leading + value>>width, code{uint32(value & (1<<width - 1)), uint32(width)}
}

func symbolCode(symbol int) code {
	switch {
	case symbol < 144:
		return huffman(0x30+symbol, 8)
	case symbol < 256:
		return huffman(0x190+symbol-144, 9)
	case symbol < 280:
		return huffman(symbol-256, 7)
	default:
		return huffman(0xc0+symbol-280, 8)
	}
}

// Huffman codes, unlike all else, are written from the high bit down.
func huffman(value int, width uint32) code {
	return code{bits.Reverse32(uint32(value)) >> (32 - width), width}
}
