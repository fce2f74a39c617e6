// Package directory is what the gateway has told the bot of servers and their
// channels. It keeps far less than discordgo's state: names, who can see what, and who is in voice.
package directory

import (
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// Directory is safe for concurrent use. The zero value knows nothing, and so calls nothing public.
type Directory struct {
	mu       sync.RWMutex
	self     string // the bot's user id
	guilds   map[id.Guild]*guild
	arrivals int // how often a server has been sent whole
}

type guild struct {
	name     string
	everyone holder // the @everyone role
	owner    string
	roles    map[holder]int64        // permissions
	ownRoles []string                // the bot's
	channels map[id.Channel]*channel // pointers, as a map has many empty places
	voices   voices
}

type channel struct {
	name       string
	kind       discordgo.ChannelType
	parent     id.Channel // of a thread
	userLimit  int        // of a voice channel; 0 is none
	overwrites []overwrite
}

// holder is a role's or a member's id. As a number it takes a fifth of the room.
type holder uint64

func holderOf(text string) holder {
	n, _ := strconv.ParseUint(text, 10, 64) // or 0, which is nobody
	return holder(n)
}

type overwrite struct {
	holder      holder
	allow, deny int64
}

func (g *guild) find(which id.Channel) (_ channel, known bool) {
	if c := g.channels[which]; c != nil {
		return *c, true
	}
	return channel{}, false
}

// GuildName is empty for an unknown server.
func (d *Directory) GuildName(of id.Guild) string {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if g := d.guilds[of]; g != nil {
		return g.name
	}
	return ""
}

// Guilds lists the servers that Discord has sent.
func (d *Directory) Guilds() []id.Guild {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return slices.Collect(maps.Keys(d.guilds))
}

// Channels is a server's channels and threads.
func (d *Directory) Channels(in id.Guild) map[id.Channel]view.Channel {
	d.mu.RLock()
	defer d.mu.RUnlock()
	all := map[id.Channel]view.Channel{}
	if g := d.guilds[in]; g != nil {
		for which := range g.channels {
			all[which], _ = g.channel(which)
		}
	}
	return all
}

// Channel reports false for a channel or thread that the bot has not been told of.
func (d *Directory) Channel(in id.Guild, which id.Channel) (view.Channel, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	g := d.guilds[in]
	if g == nil {
		return view.Channel{}, false
	}
	return g.channel(which)
}

func (g *guild) channel(which id.Channel) (view.Channel, bool) {
	c, known := g.find(which)
	public := c.kind != discordgo.ChannelTypeGuildPrivateThread && g.permissions(which, "", nil)&discordgo.PermissionViewChannel != 0
	return view.Channel{Name: c.name, Parent: c.parent, Public: public}, known
}

// OwnPermissions is what the bot may do in a channel, or in a thread's parent.
// It reports false if it cannot tell.
func (d *Directory) OwnPermissions(in id.Guild, which id.Channel) (int64, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	g := d.guilds[in]
	if g == nil {
		return 0, false
	}
	granted := g.permissions(which, d.self, g.ownRoles)
	return granted, granted&discordgo.PermissionViewChannel != 0
}

// Sight is what the directory can tell of whether a member sees a channel.
type Sight int

const (
	UnknownGuild   Sight = iota
	UnknownChannel       // deleted, or a thread that Discord has not sent
	Hidden
	IfInvited // to a private thread
	Visible
)

// SightOf applies a member's roles to a channel as it is now.
func (d *Directory) SightOf(in id.Guild, which id.Channel, member *discordgo.Member) Sight {
	d.mu.RLock()
	defer d.mu.RUnlock()
	g := d.guilds[in]
	if g == nil {
		return UnknownGuild
	}
	c, known := g.find(which)
	switch granted := g.permissions(which, member.User.ID, member.Roles); {
	case !known:
		return UnknownChannel
	case granted&discordgo.PermissionViewChannel == 0:
		return Hidden
	case c.kind == discordgo.ChannelTypeGuildPrivateThread && granted&discordgo.PermissionManageThreads == 0:
		return IfInvited
	default:
		return Visible
	}
}

const everything = int64(-1)

func (g *guild) permissions(which id.Channel, user string, roles []string) int64 {
	c, known := g.find(which)
	if known && c.parent != 0 {
		c, known = g.find(c.parent)
	}
	if !known {
		return 0
	}
	granted := g.roles[g.everyone]
	held := make([]holder, len(roles))
	for i, role := range roles {
		held[i] = holderOf(role)
		granted |= g.roles[held[i]]
	}
	if granted&discordgo.PermissionAdministrator != 0 || user != "" && user == g.owner {
		return everything
	}
	// Discord applies overwrites in this order, and within a step allowing wins.
	for _, holders := range [][]holder{{g.everyone}, held, {holderOf(user)}} {
		var allow, deny int64
		for _, o := range c.overwrites {
			if slices.Contains(holders, o.holder) {
				allow, deny = allow|o.allow, deny|o.deny
			}
		}
		granted = granted&^deny | allow
	}
	return granted
}
