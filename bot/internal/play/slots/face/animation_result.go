package face

import (
	"image"
	"slices"

	"arbalest/bot/internal/art/encode"
	"arbalest/bot/internal/art/paint"
	engine "arbalest/games/slots"
)

// resultTiles is the pieces of which the first frame of most spins is joined, compressed once.
type resultTiles struct {
	top, bottom encode.Tile
	panel       []encode.Tile
	plain, lit  [engine.Cells][engine.Symbols]encode.Tile
}

// cellArea is a cell with the gap or the frame beside it, so that the cells of a row span the picture.
func cellArea(cell int) image.Rectangle {
	r := cellRect(cell)
	r.Max.X += reelGap
	switch cell % engine.Side {
	case 0:
		r.Min.X = 0
	case engine.Side - 1:
		r.Max.X = spinWidth
	}
	return r
}

// bandsTouched is the bands of the cells' tiles that a line touches. The line is on a transparent canvas.
func bandsTouched(c paint.Canvas) map[image.Rectangle]bool {
	bands := map[image.Rectangle]bool{}
	for cell := range engine.Cells {
		area := cellArea(cell)
		for y := area.Min.Y; y < area.Max.Y; y += encode.BandHeight {
			if band := image.Rect(area.Min.X, y, area.Max.X, y+encode.BandHeight); !c.Crop(band).Blank() {
				bands[band] = true
			}
		}
	}
	return bands
}

func (parts *pictureParts) resultTiles() (t resultTiles) {
	c := parts.backdrop.Clone()
	defer c.Release()
	tile := func(area image.Rectangle) encode.Tile { return encode.NewTile(c.Crop(area).Paletted) }
	t.top, t.bottom = tile(image.Rect(0, 0, spinWidth, reelsTop)), tile(image.Rect(0, window(0).Max.Y, spinWidth, spinHeight))
	t.panel = parts.panelTiles()
	for cell := range engine.Cells {
		for s := range engine.Symbols {
			c.Paste(parts.plain[s], cellRect(cell).Min)
			t.plain[cell][s] = tile(cellArea(cell))
			c.Paste(parts.lit[s], cellRect(cell).Min)
			t.lit[cell][s] = tile(cellArea(cell))
		}
	}
	return t
}

// cells is the reels of a grid without a line.
func (t *resultTiles) cells(g engine.Grid) []encode.Tile {
	tiles := make([]encode.Tile, engine.Cells)
	for cell, symbol := range g {
		tiles[cell] = t.plain[cell][symbol]
		if scores(g, symbol) {
			tiles[cell] = t.lit[cell][symbol]
		}
	}
	return tiles
}

// cellsWithLine is the reels of a grid with one line. Only the bands that the line crosses are compressed again.
func (t *resultTiles) cellsWithLine(g engine.Grid, line *drawnLine) []encode.Tile {
	c := sharedParts().draw(g, nil)
	defer c.Release()
	tiles := t.cells(g)
	for cell, tile := range tiles {
		tiles[cell] = tile.Updated(c.Paletted, func(band image.Rectangle) bool { return line.crosses[band] })
	}
	return tiles
}

// join frames the reels, and sets the panel beside them if there are figures.
func (t *resultTiles) join(reels, figures []encode.Tile) encode.Patch {
	frame := []encode.Tile{t.top, t.bottom}
	if len(figures) == 0 {
		return encode.Mosaic(slices.Concat(reels, frame)...)
	}
	return encode.Mosaic(slices.Concat(reels, frame, t.panel, figures)...)
}

// mostCrossedBands is two thirds of the reels. A longer line is rare, and leaves little to reuse.
const mostCrossedBands = 18

// ownPatches is the frames that are encoded for one spin.
type ownPatches struct {
	result  encode.Patch // the whole picture
	figures []encode.Patch
}

func (p *animationParts) ownPatches(g engine.Grid, t totals) (own ownPatches) {
	var figures []encode.Tile
	for _, f := range t {
		tiles, frame := p.figure(f)
		figures, own.figures = append(figures, tiles...), append(own.figures, frame)
	}
	switch lines := drawnLinesOf(g); {
	case len(lines) == 0:
		own.result = p.tiles.join(p.tiles.cells(g), figures)
	case len(lines) == 1 && len(lines[0].crosses) <= mostCrossedBands:
		own.result = p.tiles.join(p.tiles.cellsWithLine(g, lines[0]), figures)
	default: // Compressing the whole picture is slower than joining tiles but smaller, which leaves room for the frames of its lines.
		c := sharedParts().draw(g, t)
		defer c.Release()
		own.result = encode.NewPatch(c.Paletted)
	}
	return own
}

// figure is a figure's tiles and its frame. A net gain or loss often repeats, so it is
// encoded whole, which takes fewer bytes. A balance seldom does, so it is joined from its characters.
func (p *animationParts) figure(f figure) (tiles []encode.Tile, frame encode.Patch) {
	if f.area == netArea {
		encoded := p.lettering(f.whole())
		return []encode.Tile{encoded.tile}, encoded.frame()
	}
	for _, character := range f.whole().characters() {
		tiles = append(tiles, p.lettering(character).tile)
	}
	return tiles, encode.Mosaic(tiles...)
}

func (p *animationParts) lettering(l lettering) encodedLettering {
	encoded, ok := p.letterings.Get(l)
	if !ok {
		encoded = l.encode()
		p.letterings.Add(l, encoded)
	}
	return encoded
}
