package render

import (
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// Champion is the state of one board's role.
type Champion struct {
	Board  view.BoardName
	Role   id.Role
	Holder id.User       // 0 is nobody
	Fault  *host.Refusal // why the role cannot be awarded, if it cannot
}

func (r Renderer) Champions(champions []Champion) rest.Message {
	c := Card{Title: r.Say("champion.title"), Colour: Gold}
	for _, champion := range champions {
		holder := r.Say("champion.nobody")
		if champion.Holder != 0 {
			holder = mention(champion.Holder)
		}
		c.Add(r.Say("champion.line", "Board", r.Say("choice.board."+string(champion.Board)), "Role", RoleMention(champion.Role), "Holder", holder))
		if champion.Fault != nil {
			c.Add("⚠️ " + r.Refusal(champion.Fault).Content)
		}
	}
	if len(champions) > 0 {
		c.Add("")
	}
	c.Add(r.Say("champion.how"))
	return r.Message(c)
}

// ChampionSet answers an admin who has set a board's role, or with 0 ended it.
func (r Renderer) ChampionSet(board view.BoardName, role id.Role) rest.Message {
	name := r.Say("choice.board." + string(board))
	if role == 0 {
		return r.Note("champion.ended", "Board", name)
	}
	return r.Note("champion.set", "Board", name, "Role", RoleMention(role))
}
