// Package encode writes PNG and GIF files for paletted pictures of flat colour.
// The standard encoders hash every pixel in search of any repeat; these look
// only for the repeats that such pictures have, many pixels at a time.
package encode

import (
	"encoding/binary"
	"image"
	"sync"
)

// bitWriter packs codes from the low bit up, as deflate and GIF both do.
type bitWriter struct {
	buffer  []byte
	length  uint   // whole bytes written
	pending uint64 // the bits after them
	count   uint   // how many of those
}

var writers = sync.Pool{New: func() any { return new(bitWriter) }}

// newBitWriter has room for any coding of the picture, so that write need not check.
func newBitWriter(m *image.Paletted) *bitWriter {
	w := writers.Get().(*bitWriter)
	*w = bitWriter{buffer: w.buffer}
	if most := 2*(m.Rect.Dx()+1)*m.Rect.Dy() + 16; len(w.buffer) < most {
		w.buffer = make([]byte, most)
	}
	return w
}

func (w *bitWriter) release() { writers.Put(w) }

func (w *bitWriter) write(code uint64, width uint) {
	pending, count := w.pending|code<<(w.count&7), w.count+width
	binary.LittleEndian.PutUint64(w.buffer[w.length:], pending)
	w.length += count / 8
	w.pending, w.count = pending>>(count&56), count&7
}

// bytes is valid until release.
func (w *bitWriter) bytes() []byte { return w.buffer[:w.length+(w.count+7)/8] }

func row(m *image.Paletted, y int) []byte { return m.Pix[y*m.Stride:][:m.Rect.Dx()] }

func word(pixels []byte) uint64 { return binary.LittleEndian.Uint64(pixels) }
