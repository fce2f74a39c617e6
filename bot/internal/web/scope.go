package web

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// Scope is what the holder of one watch page's key may see. It is made afresh for every request
// and every event, so nothing outlives a revoked key or a hidden channel.
type Scope struct {
	*Site
	page     view.Page
	settings host.Settings
	Words    *text.Printer // in the server's language
}

func (s *Site) open(ctx context.Context, key string) (Scope, error) {
	page, err := s.host.PageByKey(ctx, key)
	if err != nil {
		return Scope{}, err
	}
	s.discord.Follow(ctx, page.Guild)
	settings, err := s.host.Settings(ctx, page.Guild)
	words := s.catalogue.For(settings.Language, settings.Currency).WithBetting(!settings.NoBetting)
	return Scope{Site: s, page: page, settings: settings, Words: words}, err
}

// scopedHandler writes nothing if it returns an error.
type scopedHandler func(http.ResponseWriter, *http.Request, Scope) error

func (s *Site) withScope(serve scopedHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r = r.WithContext(host.ForViewers(r.Context()))
		scope, err := s.open(r.Context(), r.PathValue("key"))
		if err != nil {
			s.fail(w, r, s.visitorsWords(r), err)
			return
		}
		if err := serve(w, r, scope); err != nil {
			s.fail(w, r, scope.Words, err)
		}
	}
}

func (scope Scope) Guild() id.Guild { return scope.page.Guild }

// Shows is the one rule for whether a channel's games may be seen.
func (scope Scope) Shows(channel id.Channel) bool {
	if slices.Contains(scope.page.Channels, channel) {
		return true
	}
	about, known := scope.discord.Channel(scope.page.Guild, channel)
	return known && about.Public
}

// errHidden is the same as for a game that does not exist, so the two cannot be told apart.
var errHidden = &host.Refusal{Code: host.UnknownGame}

func (scope Scope) match(ctx context.Context, match id.Match, turn int) (view.Match, error) {
	m, err := scope.host.MatchAt(ctx, scope.page.Guild, match, turn)
	if err == nil && !scope.Shows(m.Info().Channel) {
		return nil, errHidden
	}
	return m, err
}

func (scope Scope) matches(ctx context.Context, closed bool, limit int) ([]view.Match, error) {
	return scope.host.Matches(ctx, scope.page.Guild, host.MatchFilter{Closed: closed, Limit: limit, Shown: scope.Shows})
}

func (scope Scope) win(ctx context.Context, number int64) (Win, error) {
	win, err := scope.bigWins.FindWin(ctx, scope.host, scope.Words, scope.page.Guild, number)
	if err == nil && !scope.showsWin(win) {
		return Win{}, errHidden
	}
	return win, err
}

func (scope Scope) showsWin(win Win) bool {
	return !scope.settings.NoBetting && scope.Shows(win.Channel)
}

// winsSearched bounds the work when most big wins are in channels that are not shown.
const winsSearched = 100

func (scope Scope) wins(ctx context.Context, limit int) ([]Win, error) {
	wins, err := scope.bigWins.LatestWins(ctx, scope.host, scope.Words, scope.page.Guild, winsSearched)
	wins = slices.DeleteFunc(wins, func(win Win) bool { return !scope.showsWin(win) })
	return wins[:min(len(wins), limit)], err
}

func (scope Scope) serverName() string {
	return cmp.Or(scope.discord.GuildName(scope.page.Guild), scope.Words.Say("web.server.unnamed"))
}
