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
	season := decimal(int64(b.Season))
	var tabs row
	for _, name := range view.BoardNames() {
		tab := button(secondary, "", r.Say("choice.board."+string(name)), TurnBoard.with(string(name), "0", asker.ID.String(), "tab", season))
		if name == b.Name {
			tab.Style = primary
		}
		tabs = append(tabs, tab)
	}
	c.rows = []row{tabs, r.pager(b.Paging, func(page string) string {
		return TurnBoard.with(string(b.Name), page, asker.ID.String(), "page", season)
	})}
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
	empty := "board.empty." + string(b.Name)
	if b.Season != 0 {
		c.title, empty = r.Say("season.board", "Title", c.title, "Season", decimal(int64(b.Season))), "season.empty"
	}
	if len(b.Rows) == 0 {
		c.add(r.Say(empty))
	}
	for _, row := range b.Rows {
		c.add(r.boardRow(b.Name, row))
	}
	return c
}

func (r Renderer) boardRow(board view.BoardName, row view.Row) string {
	line := r.Say("board.row", "Rank", r.Number(int64(row.Rank)), "Name", escape(row.Member.Name), "Score", r.Score(board, row))
	if row.Rank <= len(medals) {
		line += " " + medals[row.Rank-1]
	}
	return line
}
