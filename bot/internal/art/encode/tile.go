package encode

import (
	"image"
	"slices"
	"sync"
)

// BandHeight is how many rows share an LZW dictionary. Many more would overflow it.
const BandHeight = 38

// Tile is a rectangle of a picture, compressed so that Mosaic can set it beside others.
type Tile struct{ bands []band }

// band is a horizontal strip of a tile, compressed with its own LZW dictionary. No code spans two rows.
type band struct {
	rect      image.Rectangle
	phrases   []placedPhrase
	rowStarts [BandHeight + 1]uint16 // indexes in phrases, with one more for the end. The rows that a short band lacks are empty
}

// phrase is an LZW code that does not depend on its position in a file. A value below 256 is one pixel of that colour.
// The value 256+i stands for the band's phrase number i together with the pixel that follows it.
type phrase uint16

const colours = 256

// placedPhrase is one use of a phrase in a band. It is one number and not a struct, because Mosaic then reads it with one load.
type placedPhrase uint32

func place(p phrase, row, definedInRow uint8) placedPhrase {
	return placedPhrase(p)<<16 | placedPhrase(definedInRow)<<8 | placedPhrase(row)
}

func (p placedPhrase) phrase() phrase      { return phrase(p >> 16) }
func (p placedPhrase) definedInRow() uint8 { return uint8(p >> 8) }
func (p placedPhrase) row() uint8          { return uint8(p) }

// noRow is the definedInRow of a phrase of one pixel, which needs no definition.
const noRow = 255

// NewTile compresses a picture, under 1,700 pixels wide, in bands from its top.
func NewTile(m *image.Paletted) Tile {
	var t Tile
	for r := m.Rect; !r.Empty(); r.Min.Y += BandHeight {
		rows := image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+BandHeight)
		t.bands = append(t.bands, bandOf(m.SubImage(rows).(*image.Paletted)))
	}
	return t
}

// Updated returns a copy of the tile, in which the bands that have changed are compressed again from the picture.
func (t Tile) Updated(m *image.Paletted, changed func(band image.Rectangle) bool) Tile {
	bands := slices.Clone(t.bands)
	for i, b := range bands {
		if changed(b.rect) {
			bands[i] = bandOf(m.SubImage(b.rect).(*image.Paletted))
		}
	}
	return Tile{bands}
}

// entry is a phrase in a band's dictionary, with links to the phrases that are one pixel longer. A link of 0 leads nowhere.
type entry struct {
	last  uint8  // its last pixel
	row   uint8  // in which it was defined
	run   phrase // ends with that pixel twice. Most pixels repeat the one before, so this needs no search
	first phrase // starts a list of those that end with another pixel
	next  phrase // continues the list that this phrase is in
}

// dictionary is indexed by phrase.
type dictionary []entry

// link is where the phrase that adds a pixel to p is, or is to be, kept.
func (d dictionary) link(p phrase, pixel uint8) *phrase {
	if d[p].last == pixel {
		return &d[p].run
	}
	link := &d[p].first
	for *link != 0 && d[*link].last != pixel {
		link = &d[*link].next
	}
	return link
}

// compressor is newBand's working memory.
type compressor struct {
	dictionary dictionary
	phrases    []placedPhrase
	// runs lists, for each colour, the phrases that are 1, 2, 3 or more pixels of only that colour.
	// Most of a picture is such runs, and this finds one without a step for each pixel.
	runs [colours][]phrase
}

var compressors = sync.Pool{New: func() any { return new(compressor) }}

func newBand(m *image.Paletted) band {
	c := compressors.Get().(*compressor)
	defer compressors.Put(c)
	c.dictionary, c.phrases = c.dictionary[:0], c.phrases[:0]
	for colour := range phrase(colours) {
		c.dictionary, c.runs[colour] = append(c.dictionary, entry{last: uint8(colour), row: noRow}), append(c.runs[colour][:0], colour)
	}
	b := band{rect: m.Rect}
	for y := range m.Rect.Dy() {
		for pixels := row(m, y); len(pixels) > 0; {
			pixels = c.takePhrase(pixels, uint8(y))
		}
		b.rowStarts[y+1] = uint16(len(c.phrases))
	}
	for y := m.Rect.Dy(); y < BandHeight; y++ {
		b.rowStarts[y+1] = b.rowStarts[y]
	}
	b.phrases = slices.Clone(c.phrases)
	return b
}

// takePhrase records the longest known phrase that begins the pixels, defines the phrase that is one pixel longer, and returns the pixels left.
func (c *compressor) takePhrase(pixels []byte, row uint8) []byte {
	colour := pixels[0]
	runs := c.runs[colour]
	length := 1 + commonPrefix(pixels[1:min(len(runs), len(pixels))], pixels)
	current := runs[length-1]
	defined, longer := phrase(len(c.dictionary)), entry{row: row} // a row's last phrase defines nothing, but takes a number
	for ; length < len(pixels); length++ {
		link := c.dictionary.link(current, pixels[length])
		if *link == 0 {
			*link, longer.last = defined, pixels[length]
			if current == runs[len(runs)-1] && longer.last == colour {
				c.runs[colour] = append(runs, defined)
			}
			break
		}
		current = *link
	}
	c.dictionary, c.phrases = append(c.dictionary, longer), append(c.phrases, place(current, row, c.dictionary[current].row))
	return pixels[length:]
}

// split divides a phrase of several pixels into its last pixel and the phrase before that pixel.
func (b *band) split(p phrase) (rest, last phrase) {
	rest, last = b.phrases[p-colours].phrase(), b.phrases[p-colours+1].phrase()
	for last >= colours {
		last = b.phrases[last-colours].phrase()
	}
	return rest, last
}
