package hunt

import (
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
	"arbalest/persistence"
)

// storedHunt is a hunt's row in the database, with its replay.
type storedHunt struct {
	match  *persistence.Match
	replay *Replay
	log    []loggedMove
}

// loggedMove is a move in the match's log.
type loggedMove struct {
	wumpus.Move
	ByLot bool `json:"by_lot,omitempty"` // it was drawn from the leaders of a tied ballot
}

func load(r *persistence.Reader, m *persistence.Match) (*storedHunt, error) {
	settings, log, err := host.ReadLog[Settings, loggedMove](r, m)
	if err != nil {
		return nil, err
	}
	moves := make([]wumpus.Move, len(log))
	for i, logged := range log {
		moves[i] = logged.Move
	}
	replay, err := NewReplay(host.OriginOf(m), m.Rules, settings, moves)
	return &storedHunt{match: m, replay: replay, log: log}, host.Damage(m, err)
}

// View shows only what the hunter has sensed, until the hunt is over.
func (stored *storedHunt) View(r *persistence.Reader, turn int) (View, error) {
	info, err := host.MatchInfoOf(r, stored.match, turn, stored.replay.File)
	if err != nil {
		return View{}, err
	}
	byCrossbow, err := r.IsCrossbowHunt(stored.match.ID)
	state, shown := stored.replay.At(turn), stored.replay.sensed(turn)
	shown.MatchInfo, shown.Crossbow, shown.CrossbowOwner = info, byCrossbow, stored.match.Starter
	for i := range shown.Steps {
		shown.Steps[i].ByLot = stored.log[i].ByLot
	}
	if stored.match.Closing != "" {
		shown.History = stored.replay.History()
	}
	if info.Over() {
		shown.Cave = &state.Cave
	}
	if state.Ending == wumpus.Won && !shown.Party {
		shown.Prize = &Prize{Paid: stored.match.Prize, Clipped: stored.match.Clipped, Spent: stored.match.Prize+stored.match.Clipped == 0}
	}
	if err == nil && byCrossbow {
		shown.CrossbowOwner, err = crossbowOwner(r, stored.match)
	}
	if err == nil && turn == stored.match.Turn && !info.Over() {
		err = stored.showVotes(r, &shown)
	}
	if err == nil && state.Over() && shown.Party {
		shown.EndedBy, err = stored.mover(r, turn)
	}
	return shown, err
}

func (stored *storedHunt) mover(r *persistence.Reader, turn int) (view.Member, error) {
	user, err := r.Mover(stored.match.ID, turn)
	if err != nil {
		return view.Member{}, err
	}
	account, err := r.Account(stored.match.Guild, user)
	return view.Member{ID: user, Name: account.Name}, host.IgnoreNotFound(err)
}

// sensed is what the hunter had seen and sensed after some moves.
func (r *Replay) sensed(turn int) View {
	state := r.At(turn)
	shown := View{
		Party: r.Settings.Party, Logic: r.Settings.Logic != nil, Vote: r.Settings.Vote,
		Room: state.Hunter, Arrows: state.Arrows, Warnings: state.Warnings(), Ending: state.Ending,
	}
	noteVisit(&shown, r.Start)
	for i, past := range r.Turns[:turn] {
		shown.Steps = append(shown.Steps, Step{From: r.At(i).Hunter, Move: past.Move, Outcome: past.Outcome})
		seizedIn := past.Move.Walk
		for _, droppedIn := range past.Outcome.Drops {
			shown.Known[seizedIn].Bats = true
			seizedIn = droppedIn
		}
		noteVisit(&shown, past.After)
	}
	return shown
}

func noteVisit(shown *View, state wumpus.Hunt) {
	known := &shown.Known[state.Hunter]
	known.Visited, known.Warnings = true, state.Warnings()
}
