package bot

import (
	"context"
	"fmt"
	"slices"

	"arbalest/bot/internal/playground"
	"arbalest/persistence/id"
)

var roleVerbs = map[string]verb{
	// add-role NAME [PERMISSION] makes a role above all the others.
	"add-role": func(s *script, _ bool, args []string) { s.tellBot(s.chat.AddRole(args[0], rolePermission(args))) },
	// add-bot-role NAME [PERMISSION] is add-role for the managed role that an invite link gives the bot.
	"add-bot-role": func(s *script, _ bool, args []string) { s.tellBot(s.chat.AddBotRole(args[0], rolePermission(args))) },
	// permit-role NAME [PERMISSION] replaces what a role gives.
	"permit-role": func(s *script, _ bool, args []string) {
		s.tellBot(s.chat.SetRolePermissions(args[0], rolePermission(args)))
	},
	// move-role NAME POSITION, delete-role NAME
	"move-role":   func(s *script, _ bool, args []string) { s.tellBot(s.chat.MoveRole(args[0], s.number(args[1]))) },
	"delete-role": func(s *script, _ bool, args []string) { s.tellBot(s.chat.DeleteRole(args[0])) },
	// tell-bot waits until a bot that has just started knows the server's roles.
	"tell-bot": func(s *script, _ bool, _ []string) { s.tellBot(nil) },
	// give-role HANDLE NAME and take-roles HANDLE are done by someone other than the bot.
	"give-role":  func(s *script, _ bool, args []string) { s.Check(s.chat.GiveRole(args[0], args[1])) },
	"take-roles": func(s *script, _ bool, args []string) { s.Check(s.chat.TakeRoles(args[0])) },
	// roles HANDLE NAME... has the bot do what is due about roles, and checks that the member then has just these, lowest first.
	"roles": func(s *script, _ bool, args []string) {
		s.Check(s.sweepRoles())
		if got := s.chat.Roles(args[0]); !slices.Equal(got, args[1:]) {
			s.Fatalf("%s has the roles %q, want %q", args[0], got, args[1:])
		}
	},
	// doubt HANDLE served|unserved loses the answers to all requests about a member and their roles, until clear-faults.
	"doubt": func(s *script, _ bool, args []string) {
		member := "/guilds/*/members/" + s.chat.UserID(args[0])
		for _, path := range []string{member, member + "/roles/*"} {
			s.chat.Inject(playground.Fault{Path: path, Times: 1000, Status: 502, Served: args[1] == "served"})
		}
	},
	"clear-faults": func(s *script, _ bool, _ []string) { s.chat.ClearFaults(); s.Check(s.sweepRoles()) },
}

func rolePermission(args []string) playground.Permission {
	if len(args) < 2 {
		return 0
	}
	return map[string]playground.Permission{"ban": 1 << 2, "administrator": 1 << 3, "manage-server": 1 << 5, "manage-roles": playground.ManageRoles}[args[1]]
}

// tellBot waits until a running bot has heard of a change. Events arrive in order, so it makes a channel and waits for that.
func (s *script) tellBot(change error) {
	if s.Check(change); s.service == nil {
		return
	}
	name := fmt.Sprint("marker-", s.clock.now().UnixNano())
	s.Check(s.chat.AddChannel(name))
	marker, err := id.Parse[id.Channel](s.chat.ChannelID(name))
	s.Check(err)
	s.Check(eventually(func() bool { _, known := s.shardOf("general").Bot.Channel(s.home(), marker); return known }))
	s.Check(s.sweepRoles()) // which waits for any sweep that began before the change
}

func (r *rig) sweepRoles() error {
	bot := r.shardOf("general").Bot
	if err := bot.SweepChampions(context.Background()); err != nil {
		return err
	}
	return bot.SweepGrants(context.Background())
}
