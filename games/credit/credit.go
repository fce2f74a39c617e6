// Package credit is the play money that every game counts in.
package credit

import "fmt"

// Cents is an amount of credits in hundredths. Money never passes through a float.
type Cents int64

const (
	// One is a whole credit.
	One Cents = 100
	// MaxWhole is the most credits that a member's wallet and stakes hold together.
	MaxWhole = 1_000_000_000_000
	// Max is MaxWhole in cents. The best prize on a bet of Max still fits in Cents.
	Max = MaxWhole * One
)

// Whole converts whole credits. It reports false outside 0 to MaxWhole.
func Whole(credits int64) (Cents, bool) {
	if credits < 0 || credits > MaxWhole {
		return 0, false
	}
	return Cents(credits) * One, true
}

// Credits is the number of whole credits in c, rounded towards zero.
func (c Cents) Credits() int64 { return int64(c / One) }

// String has two decimals and no grouping, as in "104.60".
func (c Cents) String() string {
	sign, size := "", uint64(c)
	if c < 0 {
		sign, size = "-", -size
	}
	return fmt.Sprintf("%s%d.%02d", sign, size/uint64(One), size%uint64(One))
}
