package encode

import (
	"hash/maphash"
	"image"

	lru "github.com/hashicorp/golang-lru/v2"
)

// bandCacheSize is about ten megabytes of bands.
const bandCacheSize = 4096

// bandKey tells bands apart by their pixels. Among so few bands, 64 random bits do not collide.
type bandKey struct {
	size   image.Point
	pixels uint64
}

var (
	bandSeed      = maphash.MakeSeed()
	knownBands, _ = lru.New[bandKey, band](bandCacheSize) // it fails only without a size
)

// bandOf compresses a band, unless one with the same pixels was compressed lately, anywhere in any picture. Equal bands
// then share their memory, which keeps more of a picture in the processor's cache.
func bandOf(m *image.Paletted) band {
	var hash maphash.Hash
	hash.SetSeed(bandSeed)
	for y := range m.Rect.Dy() {
		_, _ = hash.Write(row(m, y)) // it never fails
	}
	key := bandKey{m.Rect.Size(), hash.Sum64()}
	b, ok := knownBands.Get(key)
	if !ok {
		b = newBand(m)
		knownBands.Add(key, b)
	}
	b.rect = m.Rect
	return b
}
