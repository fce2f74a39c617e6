package shards

import (
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/shards/cluster"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// However busy a server is, a follower hears of it no more often than this.
const betweenUpdates = 50 * time.Millisecond

// update is what a server's owner tells a process that shows its page. What is nil has not changed.
type update struct {
	Guild     *guildInfo      `json:"outline,omitempty"`
	Crossbows *[]pairing.View `json:"crossbows,omitempty"`
	Played    bool            `json:"played,omitempty"`
}

type guildInfo struct {
	Name     string                      `json:"name"`
	Channels map[id.Channel]view.Channel `json:"channels"`
}

// boardPage is all that a follower sends: members of this page are being shown, and may have left.
type boardPage struct {
	Board view.BoardName `json:"board"`
	Page  int            `json:"page"`
}

// changes is a set of things that have changed.
type changes uint32

const (
	channelsChanged changes = 1 << iota
	crossbowsChanged
	played
)

// follower is another process's mirror of one server. While a server has none, its play sends nothing to other processes.
type follower struct {
	unsent atomic.Uint32 // changes
	wake   task.Signal
}

func (s *Owned) notifyFollowers(guild id.Guild, changed changes) {
	for _, f := range s.followers.Get(guild) {
		f.unsent.Or(uint32(changed))
		f.wake.Raise()
	}
}

func (s *Owned) listenForFollowers() {
	s.Listen(func(n host.Notice) { s.notifyFollowers(n.Guild, played) })
	s.AtEndOfTerm(s.registry.Listen(func(c pairing.View) { s.notifyFollowers(c.Guild, crossbowsChanged) }))
	s.Bot.OnChannelsChanged(func(guild id.Guild) { s.notifyFollowers(guild, channelsChanged) })
}

// serveFollower keeps one follower up to date, until its call or the term ends.
func (s *Owned) serveFollower(call *cluster.Call, guild id.Guild) {
	ctx, stop := context.WithCancel(s.ctx)
	var checking sync.WaitGroup
	defer checking.Wait()
	defer stop()
	checking.Go(func() { defer stop(); s.checkBoards(ctx, call, guild) })

	f := &follower{wake: task.NewSignal()}
	defer s.followers.Add(guild, f)()
	for changed := channelsChanged | crossbowsChanged; ; changed = changes(f.unsent.Swap(0)) {
		if send(call, s.updateFor(guild, changed)) != nil || task.Sleep(ctx, betweenUpdates) != nil {
			return
		}
		if task.Wait(ctx, f.wake) != nil {
			return
		}
	}
}

func (s *Owned) updateFor(guild id.Guild, changed changes) update {
	u := update{Played: changed&played != 0}
	if changed&channelsChanged != 0 {
		u.Guild = &guildInfo{Name: s.Bot.GuildName(guild), Channels: s.Bot.Channels(guild)}
	}
	if changed&crossbowsChanged != 0 {
		u.Crossbows = new(append([]pairing.View{}, s.registry.InGuild(guild)...)) // never null, which would mean no change
	}
	return u
}

func (s *Owned) checkBoards(ctx context.Context, call *cluster.Call, guild id.Guild) {
	for {
		shown, err := receive[boardPage](ctx, call)
		if err != nil {
			return
		}
		_, _ = s.Bot.Board(ctx, guild, shown.Board, shown.Page, 0) // the follower asks again
	}
}

func send[Message update | boardPage](call *cluster.Call, message Message) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return call.Send(data)
}

func receive[Message update | boardPage](ctx context.Context, call *cluster.Call) (message Message, _ error) {
	data, err := call.Receive(ctx)
	if err == nil {
		err = json.Unmarshal(data, &message)
	}
	return message, err
}
