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

func (r Renderer) localOnly() []string {
	if !r.Site.Local {
		return nil
	}
	return []string{r.Say("page.local")}
}

// Page tells an admin what they changed, and how the watch page now stands.
func (r Renderer) Page(p view.Page, change host.PageChange, overlayOf id.Channel) rest.Message {
	c := card{title: r.Say("page.title"), colour: neutral, lines: []string{r.Say("page.changed." + string(change))}}
	if p.Key == "" {
		return r.message(c)
	}
	link := r.Site.page(p)
	c.add("", r.Say("page.links", "Page", link, "Overlay", link+"/overlay?channel="+overlayOf.String()))
	c.add(r.localOnly()...)
	if p.Published {
		c.add("", r.Say("page.published"))
	} else {
		c.add("", r.Say("page.unpublished"))
	}
	c.add(r.Say("page.public_channels"))
	if len(p.Channels) > 0 {
		mentions := make([]string, len(p.Channels))
		for i, channel := range p.Channels {
			mentions[i] = "<#" + channel.String() + ">"
		}
		c.add(r.Say("page.added_channels", "Channels", strings.Join(mentions, " ")))
	}
	return r.message(c)
}
