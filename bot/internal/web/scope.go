package web

import (
	"context"
	"net/http"
	"slices"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// scope is what one key may see. It is made afresh for every request and every
// event, so nothing outlives a revoked key or a hidden channel.
type scope struct {
	*Site
	page  view.Page
	words *text.Printer // the server's, in place of the site's English
}

func (s *Site) open(ctx context.Context, key string) (scope, error) {
	page, err := s.host.PageByKey(ctx, key)
	if err != nil {
		return scope{}, err
	}
	s.discord.Follow(ctx, page.Guild)
	settings, err := s.host.Settings(ctx, page.Guild)
	return scope{Site: s, page: page, words: text.For(settings.Language, settings.Currency)}, err
}

// keyedHandler writes nothing if it returns an error.
type keyedHandler func(http.ResponseWriter, *http.Request, scope) error

func (s *Site) keyed(serve keyedHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		in, err := s.open(r.Context(), r.PathValue("key"))
		if err == nil {
			err = serve(w, r, in)
		}
		if err != nil {
			s.fail(w, r, err)
		}
	}
}

// shows is the one rule for whether a channel's games may be seen.
func (in scope) shows(channel id.Channel) bool {
	if slices.Contains(in.page.Channels, channel) {
		return true
	}
	about, known := in.discord.Channel(in.page.Guild, channel)
	return known && about.Public
}

// errHidden is the same as for a game that does not exist, so the two cannot be told apart.
var errHidden = &host.Refusal{Code: host.UnknownGame}

func (in scope) match(ctx context.Context, match id.Match, turn int) (view.Match, error) {
	m, err := in.host.MatchAt(ctx, in.page.Guild, match, turn)
	if err == nil && !in.shows(m.Common().Channel) {
		return nil, errHidden
	}
	return m, err
}

func (in scope) matches(ctx context.Context, closed bool, limit int) ([]view.Match, error) {
	return in.host.Matches(ctx, in.page.Guild, host.Shelf{Closed: closed, Limit: limit, Shown: in.shows})
}

func (in scope) win(ctx context.Context, number int64) (view.Spin, error) {
	spin, err := in.host.PastSpin(ctx, in.page.Guild, number)
	if err == nil && (!spin.Grid.BigWin() || !in.shows(spin.Channel)) {
		return view.Spin{}, errHidden
	}
	return spin, err
}

// winsSearched bounds the work when most big wins are in channels that are not shown.
const winsSearched = 100

func (in scope) wins(ctx context.Context, limit int) ([]view.Spin, error) {
	spins, err := in.host.BigWins(ctx, in.page.Guild, winsSearched)
	spins = slices.DeleteFunc(spins, func(s view.Spin) bool { return !in.shows(s.Channel) })
	return spins[:min(len(spins), limit)], err
}

func (in scope) serverName() string {
	if name := in.discord.GuildName(in.page.Guild); name != "" {
		return name
	}
	return in.words.Say("web.server.unnamed")
}
