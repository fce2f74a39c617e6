package duel

// SalvoSize is how many shots a salvo has while that many cells are left.
const SalvoSize = 10

// Mode is a set of rules for taking turns.
type Mode string

const (
	// Salvo has both sides choose their shots in secret, to land together.
	Salvo Mode = "salvo"
	// Classic is one shot at a time, and a hit shoots again.
	Classic Mode = "classic"
)

// Modes lists every Mode, the usual one first.
func Modes() []Mode { return []Mode{Salvo, Classic} }

// Shots is how many cells one move at the sea must name.
func (m Mode) Shots(sea Sea) int {
	if m == Classic {
		return 1
	}
	return min(SalvoSize, sea.Unknown().Len())
}
