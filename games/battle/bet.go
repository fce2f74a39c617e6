package battle

import "arbalest/games/credit"

// Odds is what a winning bet of one credit pays, the stake included.
type Odds struct {
	Side credit.Cents `json:"side"`
	Draw credit.Cents `json:"draw"`
}

// StandardOdds returns a little under 94% of what is bet on any Result.
func StandardOdds() Odds { return Odds{Side: 460, Draw: 158} }

// Pays is what a bet of whole credits pays if the battle ends as it says.
func (o Odds) Pays(on Result, bet credit.Cents) credit.Cents {
	if on == Draw {
		return o.Draw * (bet / credit.One)
	}
	return o.Side * (bet / credit.One)
}
