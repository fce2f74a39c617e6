package text

import (
	"fmt"
	"strconv"
	"strings"

	"arbalest/games/credit"
	"arbalest/games/slots"
	"arbalest/games/wumpus"
)

// Number groups thousands.
func (p *Printer) Number(n int64) string {
	if n >= 0 && n < 1000 {
		return strconv.FormatInt(n, 10) // most numbers, and much quicker
	}
	return p.numbers.Sprintf("%d", n)
}

// Credits shows cents only where there are some: "5", "1,204.60".
func (p *Printer) Credits(amount credit.Cents) string {
	if amount < 0 {
		return "−" + p.Credits(-amount)
	}
	whole := p.Number(amount.Credits())
	if amount%credit.One == 0 {
		return whole
	}
	return p.Say("number.decimal", "Whole", whole, "Cents", fmt.Sprintf("%02d", int64(amount%credit.One)))
}

// Change is Credits with a sign on gains too.
func (p *Printer) Change(amount credit.Cents) string {
	if amount > 0 {
		return "+" + p.Credits(amount)
	}
	return p.Credits(amount)
}

// Rate is a slot rate, which is the cents that a point pays.
func (p *Printer) Rate(rate slots.Rate) string { return p.Credits(credit.Cents(rate)) }

// Percent shows a share of 1 with two decimals.
func (p *Printer) Percent(share float64) string { return p.numbers.Sprintf("%.2f%%", 100*share) }

// Room is a room's number.
func Room(room wumpus.Room) string { return strconv.Itoa(int(room)) }

// Rooms joins room numbers.
func Rooms(rooms []wumpus.Room, between string) string {
	numbers := make([]string, len(rooms))
	for i, room := range rooms {
		numbers[i] = Room(room)
	}
	return strings.Join(numbers, between)
}

// Tunnels lists the rooms next to one, as in "2, 5 and 8".
func (p *Printer) Tunnels(from wumpus.Room) string {
	to := from.Tunnels()
	return p.Say("number.three", "A", Room(to[0]), "B", Room(to[1]), "C", Room(to[2]))
}
