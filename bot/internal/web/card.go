package web

import (
	"fmt"
	"strconv"
	"time"

	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// card is a game or a big win, ready to lay out. Its addresses are relative to /watch/{key}/.
type card struct {
	ID      string    `json:"id"`
	Kind    view.Kind `json:"kind"`
	Channel channel   `json:"channel"`
	At      time.Time `json:"at"` // when it started
	Title   string    `json:"title"`
	Status  string    `json:"status"`
	Lines   []string  `json:"lines,omitempty"`
	Picture string    `json:"picture"`
	Alt     string    `json:"alt"`
}

type channel struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

type gameCard struct {
	card
	Turn     int    `json:"turn"`
	Over     bool   `json:"over"`
	Crossbow bool   `json:"crossbow,omitempty"`
	SeedHash string `json:"seed_hash"`
	Seed     string `json:"seed,omitempty"`
	Record   string `json:"record,omitempty"`
}

type winCard struct {
	card
	Bet       string `json:"bet"`
	Payout    string `json:"payout"`
	Animation string `json:"animation"`
}

func (in scope) gameCard(m view.Match) gameCard {
	game, told := m.Common(), in.tell(m)
	shown := gameCard{
		card: card{
			ID: string(game.ID), Kind: told.kind, Channel: in.channel(game.Channel), At: game.Started,
			Title: told.title, Status: told.status, Lines: told.lines, Alt: told.alt,
			// A bet or a new name changes the picture within a turn, and must change its address.
			Picture: fmt.Sprintf("games/%s/picture?turn=%d&v=%s", game.ID, game.Turn, told.picture.version),
		},
		Turn: game.Turn, Over: game.Over(), SeedHash: game.SeedHash,
	}
	if hunt, ok := m.(view.Hunt); ok && hunt.Crossbow {
		shown.Crossbow, shown.Title = true, in.words.Say("crossbow.hunts", "Name", game.Starter.Name)
	}
	if game.Proof != nil {
		shown.Seed, shown.Record = game.Proof.Seed, fmt.Sprintf("games/%s/record", game.ID)
	}
	return shown
}

func (in scope) winCard(spin view.Spin) winCard {
	told := in.tellWin(spin)
	return winCard{
		card: card{
			ID: strconv.FormatInt(spin.Number, 10), Kind: told.kind, Channel: in.channel(spin.Channel), At: spin.At,
			Title: told.title, Status: told.status, Lines: told.lines, Alt: told.alt,
			Picture: fmt.Sprintf("wins/%d/picture?v=%s", spin.Number, told.picture.version),
		},
		Bet: spin.Bet.String(), Payout: spin.Payout.String(),
		Animation: fmt.Sprintf("wins/%d/animation", spin.Number),
	}
}

func (in scope) channel(of id.Channel) channel {
	label := in.words.Say("web.channel.unnamed")
	if about, known := in.discord.Channel(in.page.Guild, of); known {
		label = in.words.Say("web.channel.named", "Name", about.Name)
	}
	return channel{ID: of.String(), Label: label}
}
