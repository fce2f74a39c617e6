package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/playground"
)

var pingVerbs = map[string]verb{
	// pinged MEMBER... waits for a ping of each member, and makes the last one's message the last answer. No other ping may have come
	// since the last such line; with no member, none at all. A script that uses this verb must name every ping.
	"pinged": func(s *script, _ bool, args []string) {
		s.namesPings = true
		err := eventually(func() bool { return len(s.unnamedPings()) >= len(args) })
		pings := s.unnamedPings()
		var handles []string
		for _, ping := range pings {
			handles = append(handles, ping.Handle)
			if ping.Handle == slices.Concat([]string{""}, args)[len(args)] {
				s.last.Message = ping.Message
			}
			fmt.Fprintln(s.Stdout(), ping.Message.Text())
		}
		if err != nil || !slices.Equal(slices.Sorted(slices.Values(handles)), slices.Sorted(slices.Values(args))) {
			s.Fatalf("pinged %v, want %v", handles, args)
		}
		s.namedPings += len(pings)
	},
	// gone @KEPT waits for that message to be deleted.
	"gone": func(s *script, _ bool, args []string) {
		m, _ := s.message(args)
		s.Check(eventually(func() bool { _, there := s.chat.Latest(m); return !there }))
	},
	// look @KEPT prints that message as it is now, and makes it the last answer.
	"look": func(s *script, _ bool, args []string) {
		m, _ := s.message(args)
		latest, there := s.chat.Latest(m)
		if !there {
			s.Fatalf("the message is gone")
		}
		s.last.Message = latest
		fmt.Fprintf(s.Stdout(), "edits: %d\n%s\n", latest.Edits, latest.Text())
	},
	// pass DURATION moves the clock on, and unlike elapse leaves it to the bot's own timers to notice.
	"pass": func(s *script, _ bool, args []string) { s.clock.ahead.Add(int64(s.duration(args[0]))) },
	// lose-answer METHOD PATH lets the next such request succeed, and answers it with a 502.
	"lose-answer": func(s *script, _ bool, args []string) {
		s.chat.Inject(playground.Fault{Method: args[0], Path: args[1], Status: 502, Served: true})
	},
}

func (s *script) unnamedPings() []playground.Notification {
	return s.chat.Notifications()[s.namedPings:]
}

// checkPings holds in every script: only a challenge or a reminder pings, and it pings one member.
func (s *script) checkPings() {
	for _, ping := range s.chat.Notifications() {
		if !mayPing(ping.Message) {
			s.tb.Errorf("%s was pinged by:\n%s", ping.Handle, ping.Message.Text())
		}
	}
	if unnamed := s.unnamedPings(); s.namesPings && len(unnamed) > 0 {
		s.tb.Errorf("the script does not expect the ping of %s by:\n%s", unnamed[0].Handle, unnamed[0].Message.Text())
	}
}

// mayPing knows a challenge or a reminder by its first word, which is its one mention, and by its switch for pings.
func mayPing(m playground.Message) bool {
	switchOff := render.SetPings.With(render.PingsArgs{On: false})
	return len(m.Pings()) == 1 && len(m.PingedUsers) == 1 && strings.HasPrefix(m.Content, "<@"+m.PingedUsers[0].ID+">") &&
		slices.ContainsFunc(m.Components(), func(c playground.Component) bool { return c.CustomID == switchOff })
}

// settle has the bot send the reminders and recaps that are due, and waits until it has refreshed its private controls.
func (s *script) settle() {
	for _, channel := range []string{"general", "lobby"} {
		if s.chat.GuildID(channel) == "" || s.shardOf(channel) == nil {
			continue
		}
		bot := s.shardOf(channel).Bot
		bot.MarkExpiringControls()
		s.Check(bot.SendReminders(context.Background()))
		s.Check(bot.SweepGames(context.Background()))
		s.Check(eventually(bot.Refreshed))
	}
}
