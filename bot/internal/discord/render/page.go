package render

import (
	"strings"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// Site is where the watch pages are served.
type Site struct {
	URL   string // with no trailing slash
	Local bool   // it can be reached from the bot's machine only
}

func (s Site) page(p view.Page) string { return s.URL + "/watch/" + p.Key }

func (r Renderer) LocalOnly() []string {
	if !r.Site.Local {
		return nil
	}
	return []string{r.Say("page.local")}
}

// Page tells an admin what they changed, and how the watch page now stands.
func (r Renderer) Page(p view.Page, change host.PageChange, overlayOf id.Channel) rest.Message {
	c := Card{Title: r.Say("page.title"), Colour: Blue, Lines: []string{r.Say("page.changed." + string(change))}}
	if p.Key == "" {
		return r.Message(c)
	}
	link := r.Site.page(p)
	c.Add("", r.Say("page.links", "Page", link, "Projector", link+"/projector?channel="+overlayOf.String(), "Overlay", link+"/overlay?channel="+overlayOf.String()))
	c.Add(r.LocalOnly()...)
	if p.Published {
		c.Add("", r.Say("page.published"))
	} else {
		c.Add("", r.Say("page.unpublished"))
	}
	c.Add(r.Say("page.public_channels"))
	if len(p.Channels) > 0 {
		mentions := make([]string, len(p.Channels))
		for i, channel := range p.Channels {
			mentions[i] = ChannelLink(channel)
		}
		c.Add(r.Say("page.added_channels", "Channels", strings.Join(mentions, " ")))
	}
	return r.Message(c)
}
