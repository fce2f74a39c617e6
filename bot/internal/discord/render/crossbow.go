package render

import (
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// PairingCode gives the whole command that pairs a bridge.
func (r Renderer) PairingCode(code view.PairingCode) rest.Message {
	c := card{title: r.Say("crossbow.pair.title"), colour: neutral}
	c.add(r.Say("crossbow.pair.body", "Server", r.Site.URL, "Code", code.Code, "Until", relative(code.Expires)))
	c.add(r.localOnly()...)
	return r.message(c)
}

// Pairing tells a member how their crossbow stands in this channel.
func (r Renderer) Pairing(p host.Pairing, asker id.User) rest.Message {
	c := card{title: r.Say("crossbow.status.title"), colour: neutral}
	theirs := p.Holder.Member.ID == asker
	switch {
	case theirs:
		c.colour = won
		c.add(r.Say("crossbow.status.connected"), r.Pose(p.Holder.Pose))
	case !p.Since.IsZero():
		c.add(r.Say("crossbow.status.paired", "Since", relative(p.Since)))
	case p.CodeExpires.IsZero():
		c.add(r.Say("crossbow.status.unpaired"))
	}
	if !p.CodeExpires.IsZero() {
		c.add(r.Say("crossbow.status.code", "Until", relative(p.CodeExpires)))
	}
	if p.Holder.Connected && !theirs {
		c.add(r.Say("crossbow.status.held", "Name", escape(p.Holder.Member.Name)))
	}
	return r.message(c)
}

// ReservedHunt shows a hunt without the buttons that its connected crossbow would have refused.
func (r Renderer) ReservedHunt(h view.Hunt) rest.Message {
	m := r.Hunt(h)
	m.Rows = nil
	return m
}

// Unpaired tells a moderator whose crossbow they have unpaired.
func (r Renderer) Unpaired(whose view.Member) rest.Message {
	return r.Note("crossbow.unpaired_theirs", "Name", escape(whose.Name))
}
