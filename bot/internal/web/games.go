package web

import (
	"fmt"
	"net/http"
	"strconv"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// askedMatch is the game in the path, after the turn in the query or else as it stands.
func (in scope) askedMatch(r *http.Request) (view.Match, error) {
	turn := host.Latest
	if asked := r.URL.Query().Get("turn"); asked != "" {
		var err error
		if turn, err = strconv.Atoi(asked); err != nil || turn < 0 {
			return nil, badRequest(in.words.Say("web.problem.turn"))
		}
	}
	return in.match(r.Context(), id.Match(r.PathValue("game")), turn)
}

func (s *Site) serveGame(w http.ResponseWriter, r *http.Request, in scope) error {
	allowAnyOrigin(w)
	m, err := in.askedMatch(r)
	if err == nil {
		writeJSON(w, http.StatusOK, in.gameCard(m))
	}
	return err
}

func (s *Site) serveGamePicture(w http.ResponseWriter, r *http.Request, in scope) error {
	m, err := in.askedMatch(r)
	if hunt, ok := m.(view.Hunt); ok && err == nil && r.URL.Query().Has("aim") {
		return in.serveAim(w, r, hunt, r.URL.Query().Get("aim"))
	}
	if err == nil {
		in.tell(m).picture.serve(w, r)
	}
	return err
}

func (s *Site) serveRecord(w http.ResponseWriter, r *http.Request, in scope) error {
	m, err := in.askedMatch(r)
	if err != nil {
		return err
	}
	game := m.Common()
	if game.Proof == nil {
		return &problem{status: http.StatusNotFound, message: s.words.Say("web.problem.running")}
	}
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s.json"`, game.ID))
	newFile("application/json", game.Proof.Record).serve(w, r)
	return nil
}

func (in scope) askedWin(r *http.Request) (view.Spin, error) {
	number, err := strconv.ParseInt(r.PathValue("spin"), 10, 64)
	if err != nil {
		return view.Spin{}, errHidden
	}
	return in.win(r.Context(), number)
}

func (s *Site) serveWinPicture(w http.ResponseWriter, r *http.Request, in scope) error {
	spin, err := in.askedWin(r)
	if err == nil {
		s.winPicture(spin).serve(w, r)
	}
	return err
}

func (s *Site) serveWinAnimation(w http.ResponseWriter, r *http.Request, in scope) error {
	spin, err := in.askedWin(r)
	if err == nil {
		pictureOf(&s.pictures, "animated spin", spin, art.AnimatedSpin).serve(w, r)
	}
	return err
}

func (s *Site) winPicture(spin view.Spin) file {
	return pictureOf(&s.pictures, "spin", spin, art.Spin)
}
