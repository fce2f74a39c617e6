package encode

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"time"
)

// Patch is a rectangle of pixels encoded for any GIF of its palette. Its colour
// 0 lets earlier frames show through.
type Patch struct {
	rect  image.Rectangle
	codes []byte
}

// At is the same pixels in another place.
func (p Patch) At(corner image.Point) Patch {
	return Patch{rect: p.rect.Add(corner.Sub(p.rect.Min)), codes: p.codes}
}

// Frame paints a patch over what earlier frames left, and then waits.
type Frame struct {
	Patch Patch
	Delay time.Duration
}

// ShortestDelay is the least that browsers honour; they stretch anything shorter to 100 ms.
const ShortestDelay = 20 * time.Millisecond

const (
	fileOverhead  = 13 + 256*3 + 1
	frameOverhead = 8 + 10 + 2
	longestBlock  = 255
)

// NewPatch is smaller than a Mosaic but slow to make: for parts that are encoded once.
func NewPatch(m *image.Paletted) Patch {
	var codes bytes.Buffer
	w := lzw.NewWriter(&codes, lzw.LSB, literalWidth)
	for y := range m.Rect.Dy() {
		_, _ = w.Write(row(m, y)) // a bytes.Buffer does not fail
	}
	_ = w.Close()
	return Patch{rect: m.Rect, codes: codes.Bytes()}
}

// GIFSize is the length of the file that GIF would make.
func GIFSize(frames []Frame) int {
	size := fileOverhead
	for _, f := range frames {
		size += frameOverhead + len(f.Patch.codes) + (len(f.Patch.codes)+longestBlock-1)/longestBlock
	}
	return size
}

// GIF joins frames into an animation, the size of the first, that plays once.
func GIF(palette color.Palette, frames []Frame) []byte {
	const fullGlobalPalette, keepAndSeeThrough = 0xf7, 0x05
	file := append(make([]byte, 0, GIFSize(frames)), "GIF89a"...)
	file = append(appendPoint(file, frames[0].Patch.rect.Max), fullGlobalPalette, 0, 0)
	file = appendColors(file, palette)
	for _, f := range frames {
		file = append(file, '!', 0xf9, 4, keepAndSeeThrough)
		file = binary.LittleEndian.AppendUint16(file, uint16(f.Delay/(10*time.Millisecond)))
		file = append(file, 0, 0, ',')
		file = append(appendPoint(appendPoint(file, f.Patch.rect.Min), f.Patch.rect.Size()), 0, literalWidth)
		for block := range slices.Chunk(f.Patch.codes, longestBlock) {
			file = append(append(file, byte(len(block))), block...)
		}
		file = append(file, 0)
	}
	return append(file, ';')
}

func appendPoint(file []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint32(file, uint32(p.X)|uint32(p.Y)<<16)
}

// KeepChanges turns a picture into the overlay that changes it to another of
// the same size: the other's pixels where they differ, and colour 0 elsewhere.
func KeepChanges(before, after *image.Paletted) {
	for y := range before.Rect.Dy() {
		old, now := row(before, y), row(after, y)
		for x := 0; x < len(old); {
			same := alike(old[x:], now[x:])
			clear(old[x : x+same])
			for x += same; x < len(old) && old[x] != now[x]; x++ {
				old[x] = now[x]
			}
		}
	}
}
