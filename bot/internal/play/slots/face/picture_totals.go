package face

import (
	"image"
	"strings"
	"sync"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/art/encode"
	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/play/slots"
	"arbalest/bot/internal/text"
)

// In chat a panel beside the reels has the spin's totals, so that an animation can hold them back until the reels stop.
const panelWidth = 152

var (
	panelArea = image.Rect(spinWidth, 0, spinWidth+panelWidth, spinHeight)
	// Each figure has a band of the GIF encoder to itself, so that the rest of the panel is compressed only once.
	netArea, balanceArea = panelBand(2), panelBand(6)
	// figureFonts is largest first. The last has room for any balance.
	figureFonts = []*paint.Font{{Size: 32}, {Size: 26}, {Size: 20}, {Size: 16}, {Size: 11}}
)

func panelBand(n int) image.Rectangle {
	top := reelsTop + n*encode.BandHeight
	return image.Rect(panelArea.Min.X, top, panelArea.Max.X, top+encode.BandHeight)
}

// figure is a number on the panel.
type figure struct {
	text string
	ink  paint.Ink
	area image.Rectangle
}

// totals is the panel's figures. A picture with none has no panel.
type totals []figure

func totalsOf(p *text.Printer, s slots.View) totals {
	ink := art.White
	if s.Net() > 0 {
		ink = art.Mint
	} else if s.Net() < 0 {
		ink = art.Coral
	}
	return totals{{p.Change(s.Net()), ink, netArea}, {p.Credits(s.Balance), art.White, balanceArea}}
}

// font is the largest in which the figure fits.
func (f figure) font() (font *paint.Font) {
	const room = panelWidth - 18
	for _, font = range figureFonts {
		if font.Width(f.text) <= room {
			break
		}
	}
	return font
}

// left is where the figure's text begins.
func (f figure) left(font *paint.Font) int {
	return f.area.Min.X + 2 + (f.area.Dx()-font.Width(f.text)+1)/2
}

// lettering is a figure, or a part of one, with the area that it fills.
type lettering struct {
	figure
	font *paint.Font
	left int
}

func (f figure) whole() lettering {
	font := f.font()
	return lettering{f, font, f.left(font)}
}

func (l lettering) draw(c paint.Canvas) {
	c.Crop(l.area).Text(l.font, l.text, paint.Pt(float64(l.left), paint.Middle(l.area).Y), paint.Left, l.ink)
}

// characters divides the area among the characters. The first and the last get the margins too.
func (l lettering) characters() []lettering {
	characters, next := make([]lettering, 0, len(l.text)), l
	for text := range strings.SplitSeq(l.text, "") {
		c := next
		c.text = text
		c.area.Max.X = c.left + l.font.Width(text)
		characters = append(characters, c)
		next.left, next.area.Min.X = c.area.Max.X, c.area.Max.X
	}
	characters[len(characters)-1].area.Max.X = l.area.Max.X
	return characters
}

// withPanel is the backdrop with an empty panel beside it, and a wallet above the place for the balance.
func withPanel(p *paint.Palette, backdrop paint.Canvas) paint.Canvas {
	c := p.NewCanvas(backdrop.Rect.Union(panelArea), paint.Clear)
	c.Paste(backdrop, image.Point{})
	frame := panelArea
	frame.Min.X += reelGap
	art.DrawFrame(c, frame, 16, 3, art.Steel, art.Night)
	wallet := paint.Middle(balanceArea).Move(2, -44)
	c.Fill(paint.Box(paint.Around(wallet, 48, 36), 6), art.Gold)
	c.Fill(paint.Box(paint.Around(wallet.Move(15, 0), 24, 16), 6), art.Night)
	c.Fill(paint.Disc(wallet.Move(12, 0), 3.5), art.Gold)
	return c
}

// panelTiles is the parts of the panel that no spin changes.
func (parts *pictureParts) panelTiles() (tiles []encode.Tile) {
	edges := []int{0, reelsTop, netArea.Min.Y, netArea.Max.Y, balanceArea.Min.Y, balanceArea.Max.Y, window(0).Max.Y, spinHeight}
	for i, top := range edges[:len(edges)-1] {
		if area := image.Rect(panelArea.Min.X, top, panelArea.Max.X, edges[i+1]); area != netArea && area != balanceArea {
			tiles = append(tiles, encode.NewTile(parts.withPanel.Crop(area).Paletted))
		}
	}
	return tiles
}

// encodedLettering is a lettering as a part of the first frame, and as the frame that shows it once the reels have stopped.
type encodedLettering struct {
	tile  encode.Tile
	frame func() encode.Patch // made on first use, because one character of a balance needs none
}

func (l lettering) encode() encodedLettering {
	c := sharedParts().withPanel.Crop(l.area).Clone()
	defer c.Release()
	l.draw(c)
	tile := encode.NewTile(c.Paletted)
	return encodedLettering{tile, sync.OnceValue(func() encode.Patch { return encode.Mosaic(tile) })}
}
