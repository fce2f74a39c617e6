package art

import (
	"image"
	"strconv"

	"arbalest/bot/internal/art/paint"
	"arbalest/bot/internal/art/sprites"
	"arbalest/bot/internal/view"
	"arbalest/games/credit"
	"arbalest/games/slots"
)

// mostMatches is how many pairs nine cells hold.
const mostMatches = slots.Cells / 2

var (
	// tallyRect holds all that a spin's result changes beside the reels.
	tallyRect = image.Rect(540, 16, cardWidth-margin, spinHeight-margin)
	moneyRect = image.Rect(tallyRect.Min.X, 400, tallyRect.Max.X, tallyRect.Max.Y)
)

func matchRect(i int) image.Rectangle {
	return image.Rect(tallyRect.Min.X, reelsTop, tallyRect.Max.X, reelsTop+68).Add(image.Pt(0, 76*i))
}

func (m *machine) drawTallyBackdrop() {
	m.backdrop.Stamp(icon(m.palette, sprites.Star, 52), paint.Pt(float64(tallyRect.Min.X)+40, headline))
	for i := range mostMatches {
		m.backdrop.Fill(paint.Box(matchRect(i), 18), panel)
	}
	m.backdrop.Fill(paint.Box(moneyRect, 18), night)
	m.backdrop.Rectangle(paint.Around(paint.Middle(moneyRect).Move(0, 20), moneyRect.Dx()-28, 2), steel)
}

func (m *machine) drawTally(c paint.Canvas, s view.Spin) {
	ink := muted
	for i, match := range s.Grid.Matches() {
		m.drawMatch(c, matchRect(i), match)
		ink = gold
	}
	c.Text(hugeFont, strconv.Itoa(s.Grid.Points()), paint.Pt(float64(tallyRect.Max.X)-16, headline), paint.Right, ink)
	m.drawMoney(c, s)
}

func (m *machine) drawMatch(c paint.Canvas, r image.Rectangle, match slots.Match) {
	if match.Line {
		framed(c, r, 18, 3, gold, panel)
	}
	middle := paint.Middle(r)
	c.Stamp(m.icons[match.Symbol], middle.Move(-78, 0))
	c.Text(bodyFont, "×"+strconv.Itoa(match.Count), middle.Move(-40, 0), paint.Left, white)
	c.Text(largeFont, strconv.Itoa(match.Points), middle.Move(102, 0), paint.Right, gold)
}

// drawMoney is a sum: the bet, the payout and, under the rule, the net.
func (m *machine) drawMoney(c paint.Canvas, s view.Spin) {
	middle, net := paint.Middle(moneyRect), muted
	if s.Net() > 0 {
		net = mint
	}
	drawAmount(c, -s.Bet, middle.Move(0, -52), muted)
	drawAmount(c, s.Payout, middle.Move(0, -10), white)
	if room := drawAmount(c, s.Net(), middle.Move(0, 52), net); room > 44 {
		c.Stamp(m.chip, middle.Move(-86, 52))
	}
}

// drawAmount uses the largest font that fits, and returns the width to spare.
func drawAmount(c paint.Canvas, amount credit.Cents, middle paint.Point, ink paint.Ink) int {
	text, width := signed(amount), moneyRect.Dx()-28
	font := tinyFont
	for _, larger := range []*paint.Font{smallFont, bodyFont} {
		if larger.Width(text) <= width {
			font = larger
		}
	}
	c.Crop(moneyRect).Text(font, text, middle.Move(float64(width)/2, 0), paint.Right, ink)
	return width - font.Width(text)
}

func signed(amount credit.Cents) string {
	switch {
	case amount > 0:
		return "+" + amount.String()
	case amount < 0:
		return "−" + (-amount).String()
	default:
		return amount.String()
	}
}
