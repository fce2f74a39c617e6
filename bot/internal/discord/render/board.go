package render

import (
	"slices"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/view"
)

var medals = []string{"🥇", "🥈", "🥉"}

// Board shows a page of a leaderboard with the asker's own place.
func (r Renderer) Board(b view.Board, asker view.Member) rest.Message {
	c := r.boardCard(b)
	if b.Own != nil {
		c.add("", r.Say("board.own", "Name", escape(asker.Name), "Rank", r.Number(int64(b.Own.Rank)), "Score", r.Score(b.Name, *b.Own)))
	} else if len(b.Rows) > 0 {
		c.add("", r.Say("board.unranked", "Name", escape(asker.Name)))
	}
	var tabs row
	for _, name := range view.BoardNames() {
		tab := button(secondary, "", r.Say("choice.board."+string(name)), TurnBoard.with(string(name), "0", asker.ID.String(), "tab"))
		if name == b.Name {
			tab.Style = primary
		}
		tabs = append(tabs, tab)
	}
	c.rows = []row{tabs, r.pager(b.Paging, func(page string) string { return TurnBoard.with(string(b.Name), page, asker.ID.String(), "page") })}
	return r.message(c)
}

// LiveBoard is a watch's message. It holds no time, so that it changes only when the board does.
func (r Renderer) LiveBoard(b view.Board, page view.Page) rest.Message {
	c := r.boardCard(b)
	c.footer = r.Say("board.live")
	if page.Published {
		c.lines = slices.Concat(c.lines, []string{"", r.Say("board.link", "Link", r.Site.page(page))}, r.localOnly())
	}
	return r.message(c)
}

// StillBoard is a watch's message once the watch has ended.
func (r Renderer) StillBoard(b view.Board) rest.Message {
	c := r.boardCard(b)
	c.footer, c.colour = r.Say("board.ended"), lost
	return r.message(c)
}

func (r Renderer) boardCard(b view.Board) card {
	c := card{title: "🏆 " + r.BoardTitle(b.Name), colour: gold}
	if len(b.Rows) == 0 {
		c.add(r.Say("board.empty." + string(b.Name)))
	}
	for _, row := range b.Rows {
		line := r.Say("board.row", "Rank", r.Number(int64(row.Rank)), "Name", escape(row.Member.Name), "Score", r.Score(b.Name, row))
		if row.Rank <= len(medals) {
			line += " " + medals[row.Rank-1]
		}
		c.add(line)
	}
	return c
}
