package text

import (
	"strconv"
	"strings"

	"arbalest/bot/internal/view"
	"arbalest/games/credit"
)

// Number groups thousands.
func (p *Printer) Number(n int64) string {
	if n >= 0 && n < 1000 {
		return strconv.FormatInt(n, 10) // most numbers, and much quicker
	}
	return p.numbers.Sprint(n)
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
	cents := amount % credit.One
	return p.Say("number.decimal", "Whole", whole, "Cents", Digits(cents/10)+Digits(cents%10))
}

// Change is Credits with a sign on gains too.
func (p *Printer) Change(amount credit.Cents) string {
	if amount > 0 {
		return "+" + p.Credits(amount)
	}
	return p.Credits(amount)
}

// Percent shows a share of 1 with two decimals.
func (p *Printer) Percent(share float64) string { return p.numbers.Sprintf("%.2f%%", 100*share) }

// Digits is a number with no grouping, for one that names something, such as a room or a season.
func Digits[Number ~int | ~int64](n Number) string { return strconv.FormatInt(int64(n), 10) }

// JoinDigits is Digits for a list.
func JoinDigits[Number ~int](numbers []Number, between string) string {
	digits := make([]string, len(numbers))
	for i, n := range numbers {
		digits[i] = Digits(n)
	}
	return strings.Join(digits, between)
}

// BoardTitle names a leaderboard.
func (p *Printer) BoardTitle(name view.BoardName) string { return p.Say("board.title." + string(name)) }

// Score is what a row of a leaderboard has achieved.
func (p *Printer) Score(unit view.Unit, row view.Row) string {
	switch unit {
	case view.Wins:
		return p.Count("board.wins", int(row.Score), "Streak", p.Number(row.Tiebreak))
	case view.RatingPoints:
		return p.Count("board.rating", int(row.Tiebreak), "Rating", p.Number(view.Rating(row.Score).Points()))
	case view.Attempts:
		return p.Attempt(view.AttemptOf(row.Score))
	default:
		return p.Credits(credit.Cents(row.Score))
	}
}

// Attempt is how a member did at a puzzle.
func (p *Printer) Attempt(a view.Attempt) string {
	outcome := p.Count("attempt.lost", a.Moves)
	if a.Won {
		outcome = p.Count("attempt.won", a.Moves)
	}
	if a.Gambles == 0 {
		return outcome
	}
	return outcome + ", " + p.Count("attempt.gambles", a.Gambles)
}
