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

// Patch is a compressed rectangle of pixels, which any GIF with the same palette can
// include. Its colour 0 is transparent, so earlier frames show through.
type Patch struct {
	rect   image.Rectangle
	blocks []byte // the LZW codes, split into the file's sub-blocks
}

func patchOf(rect image.Rectangle, codes []byte) Patch {
	blocks := make([]byte, 0, len(codes)+len(codes)/longestBlock+2)
	for block := range slices.Chunk(codes, longestBlock) {
		blocks = append(append(blocks, byte(len(block))), block...)
	}
	return Patch{rect: rect, blocks: append(blocks, 0)}
}

// At returns the same patch with its top left corner in another place.
func (p Patch) At(corner image.Point) Patch {
	return Patch{rect: p.rect.Add(corner.Sub(p.rect.Min)), blocks: p.blocks}
}

// Frame paints a patch over what earlier frames left, and then waits.
type Frame struct {
	Patch Patch
	Delay time.Duration

	earlier []byte // encoded frames that come first; see Sequence
}

// Sequence encodes one or more frames that many GIFs share, so that each GIF has fewer pieces to assemble and to send.
// The result has the last frame's Patch and Delay, so it cannot be a GIF's first frame, which gives the GIF its size.
func Sequence(frames []Frame) Frame {
	last := frames[len(frames)-1]
	last.earlier = slices.Concat(append(appendFrames(nil, frames[:len(frames)-1]), last.earlier)...)
	return last
}

// ShortestDelay is the least that browsers honour; they stretch anything shorter to 100 ms.
const ShortestDelay = 20 * time.Millisecond

const (
	fileOverhead  = 13 + 256*3 + 1
	frameOverhead = 8 + 10 + 1
	longestBlock  = 255
)

// NewPatch compresses better than Mosaic but is slow, so it suits parts that are encoded once or seldom.
func NewPatch(m *image.Paletted) Patch {
	var codes bytes.Buffer
	w := lzw.NewWriter(&codes, lzw.LSB, literalWidth)
	for y := range m.Rect.Dy() {
		_, _ = w.Write(row(m, y)) // a bytes.Buffer does not fail
	}
	_ = w.Close()
	return patchOf(m.Rect, codes.Bytes())
}

// GIFSize is the length of the file that GIF would make.
func GIFSize(frames []Frame) int {
	size := fileOverhead
	for _, f := range frames {
		size += len(f.earlier) + frameOverhead + len(f.Patch.blocks)
	}
	return size
}

// GIF returns an animation that plays once and has the size of its first frame. The
// file comes as a list of slices, so that no patch is copied.
func GIF(palette color.Palette, frames []Frame) [][]byte {
	const fullGlobalPalette = 0xf7
	start := append(make([]byte, 0, fileOverhead), "GIF89a"...)
	start = append(appendPoint(start, frames[0].Patch.rect.Max), fullGlobalPalette, 0, 0)
	parts := append(make([][]byte, 0, 3*len(frames)), appendColors(start, palette))
	return append(appendFrames(parts, frames), []byte{';'})
}

func appendFrames(parts [][]byte, frames []Frame) [][]byte {
	const keepFrameWithTransparency = 0x05
	headers := make([]byte, 0, len(frames)*frameOverhead)
	for _, f := range frames {
		if len(f.earlier) > 0 {
			parts = append(parts, f.earlier)
		}
		headers = append(headers, '!', 0xf9, 4, keepFrameWithTransparency)
		headers = binary.LittleEndian.AppendUint16(headers, uint16(f.Delay/(10*time.Millisecond)))
		headers = append(headers, 0, 0, ',')
		headers = append(appendPoint(appendPoint(headers, f.Patch.rect.Min), f.Patch.rect.Size()), 0, literalWidth)
		parts, headers = append(parts, headers, f.Patch.blocks), headers[len(headers):]
	}
	return parts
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
			same := commonPrefix(old[x:], now[x:])
			clear(old[x : x+same])
			x += same
			for ; x < len(old) && old[x] != now[x]; x++ {
				old[x] = now[x]
			}
		}
	}
}
