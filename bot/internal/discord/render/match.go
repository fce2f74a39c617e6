package render

import (
	"slices"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// Game is what rendering needs of a game.
type Game struct {
	Kind    view.Kind
	Help    func(Renderer) HelpPage
	Message func(Renderer, view.Match) rest.Message // nil if the game has no matches

	BettingOnly bool // as in host.Info
}

// RuledOut reports whether a server's settings turn the game off in every channel.
func (g Game) RuledOut(s host.Settings) bool { return g.BettingOnly && s.NoBetting }

// Match shows a match of any game, with its current buttons.
func (r Renderer) Match(match view.Match) rest.Message {
	if _, damaged := match.(view.DamagedMatch); damaged {
		return r.Note("refusal.damaged")
	}
	i := slices.IndexFunc(r.Games, func(m Game) bool { return m.Kind == match.Info().Kind })
	return r.Games[i].Message(r, match)
}

// Reservations knows which devices hold a channel's game.
type Reservations interface {
	Reservation(id.Guild, id.Channel, view.Kind) *host.Reservation
}

// ReservedBy reports whether a member's device holds the game in a match's channel.
func (r Renderer) ReservedBy(match view.MatchInfo, member id.User) bool {
	if r.Reservations == nil {
		return false
	}
	held := r.Reservations.Reservation(match.Guild, match.Channel, match.Kind)
	return held != nil && held.Member.ID == member
}

// NameOrMention names a member who may have no wallet, and so no stored name. A mention in a card pings nobody.
func NameOrMention(m view.Member) string {
	if m.Name == "" {
		return mention(m.ID)
	}
	return Escape(m.Name)
}

// ShortName is a member's name cut to about so many characters, for a card that has little room. It is not escaped.
func ShortName(m view.Member, characters int) string { return clip(m.Name, characters) }
