package directory

import (
	"github.com/bwmarrin/discordgo"

	"arbalest/persistence/id"
)

// Change is what an event did. It is zero if the event was of no concern.
type Change struct {
	Guild   id.Guild
	Deleted []id.Channel
}

// Apply takes in one gateway event.
func (d *Directory) Apply(event *discordgo.Event) Change {
	switch e := event.Struct.(type) {
	case *discordgo.Ready:
		d.mu.Lock()
		defer d.mu.Unlock()
		// A new session replays nothing that was missed, so each server is unknown until it is sent whole.
		d.self, d.guilds = e.User.ID, nil
		return Change{}
	case *discordgo.GuildMemberUpdate: // sent for the bot itself without any intent
		return d.edit(e.GuildID, func(g *guild) { g.findSelf(d.self, e.Member) })
	case *discordgo.GuildCreate:
		return d.replace(e.Guild)
	case *discordgo.GuildUpdate:
		return d.edit(e.ID, func(g *guild) { g.describe(e.Guild) })
	case *discordgo.GuildDelete:
		return d.replace(&discordgo.Guild{ID: e.ID, Unavailable: true})
	case *discordgo.GuildRoleCreate:
		return d.edit(e.GuildID, func(g *guild) { g.roles[holderOf(e.Role.ID)] = e.Role.Permissions })
	case *discordgo.GuildRoleUpdate:
		return d.edit(e.GuildID, func(g *guild) { g.roles[holderOf(e.Role.ID)] = e.Role.Permissions })
	case *discordgo.GuildRoleDelete:
		return d.edit(e.GuildID, func(g *guild) { delete(g.roles, holderOf(e.RoleID)) })
	case *discordgo.ChannelCreate:
		return d.learn(e.GuildID, e.Channel)
	case *discordgo.ChannelUpdate:
		return d.learn(e.GuildID, e.Channel)
	case *discordgo.ThreadCreate:
		return d.learn(e.GuildID, e.Channel)
	case *discordgo.ThreadUpdate:
		return d.learn(e.GuildID, e.Channel)
	case *discordgo.ThreadListSync:
		return d.learn(e.GuildID, e.Threads...)
	case *discordgo.ChannelDelete:
		return d.forget(e.Channel)
	case *discordgo.ThreadDelete:
		return d.forget(e.Channel)
	default:
		return Change{}
	}
}

func (d *Directory) replace(told *discordgo.Guild) Change {
	which, err := id.Parse[id.Guild](told.ID)
	if err != nil {
		return Change{}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if told.Unavailable {
		delete(d.guilds, which)
		return Change{Guild: which}
	}
	d.arrivals++
	g := &guild{channels: map[id.Channel]*channel{}, voices: newVoices(told, d.self, d.arrivals)}
	g.describe(told)
	g.learn(told.Channels)
	g.learn(told.Threads)
	g.findSelf(d.self, told.Members...)
	if d.guilds == nil {
		d.guilds = map[id.Guild]*guild{}
	}
	d.guilds[which] = g
	return Change{Guild: which}
}

func (d *Directory) edit(guildID string, edit func(*guild)) Change {
	which, err := id.Parse[id.Guild](guildID)
	if err != nil {
		return Change{} // a direct message
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if g := d.guilds[which]; g != nil {
		edit(g)
	}
	return Change{Guild: which}
}

// LearnThread takes in a thread that was asked for: a new session is not told of archived ones.
func (d *Directory) LearnThread(thread *discordgo.Channel) { d.learn(thread.GuildID, thread) }

func (d *Directory) learn(guildID string, channels ...*discordgo.Channel) Change {
	return d.edit(guildID, func(g *guild) { g.learn(channels) })
}

// forget takes a channel's threads with it: Discord sends no events for those.
func (d *Directory) forget(told *discordgo.Channel) Change {
	which, err := id.Parse[id.Channel](told.ID)
	if err != nil {
		return Change{}
	}
	deleted := []id.Channel{which}
	change := d.edit(told.GuildID, func(g *guild) {
		delete(g.channels, which)
		for thread, c := range g.channels {
			if c.parent == which {
				delete(g.channels, thread)
				deleted = append(deleted, thread)
			}
		}
	})
	change.Deleted = deleted
	return change
}

func (g *guild) describe(told *discordgo.Guild) {
	g.name, g.everyone, g.owner = told.Name, holderOf(told.ID), told.OwnerID
	g.roles = make(map[holder]int64, len(told.Roles))
	for _, role := range told.Roles {
		g.roles[holderOf(role.ID)] = role.Permissions
	}
}

func (g *guild) findSelf(self string, members ...*discordgo.Member) {
	for _, member := range members {
		if member.User != nil && member.User.ID == self {
			g.ownRoles = member.Roles
		}
	}
}

func (g *guild) learn(channels []*discordgo.Channel) {
	for _, told := range channels {
		which, err := id.Parse[id.Channel](told.ID)
		if err != nil {
			continue
		}
		c := &channel{name: told.Name, kind: told.Type, userLimit: told.UserLimit, overwrites: make([]overwrite, len(told.PermissionOverwrites))}
		for i, o := range told.PermissionOverwrites {
			c.overwrites[i] = overwrite{holderOf(o.ID), o.Allow, o.Deny}
		}
		if told.IsThread() {
			if c.parent, err = id.Parse[id.Channel](told.ParentID); err != nil {
				continue
			}
		}
		g.channels[which] = c
	}
}
