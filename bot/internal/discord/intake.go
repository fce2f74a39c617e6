package discord

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/task"
)

const (
	// With more of its server's in flight than mostServed, an interaction is told that the bot is busy. Past mostInFlight it is dropped.
	mostServed   = 1024
	mostInFlight = 2 * mostServed
	// The process takes this many times what one server may, so that a flood in one server leaves room for the others.
	serverShares = 2
	// The intake catches the repeats that the database cannot: those that changed nothing, or are still running.
	rememberedInteractions = 4096
)

// intake limits the interactions in flight, and recognises one that is delivered twice.
type intake struct {
	mu       sync.Mutex
	inFlight int
	byGuild  map[string]int // how many of those in flight each server has
	served   int            // those in flight that were not told that the bot is busy
	closed   bool
	running  sync.WaitGroup
	seen     *simplelru.LRU[string, chan struct{}] // by id; each channel is closed once its interaction is answered
}

func newIntake() *intake {
	seen, _ := simplelru.NewLRU[string, chan struct{}](rememberedInteractions, nil) // it fails only without a size
	return &intake{byGuild: map[string]int{}, seen: seen}
}

// intakeTicket is an interaction's place in the intake.
type intakeTicket struct {
	guild        string
	busy         bool
	ownerInDoubt bool            // another process may have the shard
	earlier      <-chan struct{} // set for a repeated delivery; closed once the first delivery is answered
	done         chan struct{}
}

func (in *intake) enter(guild, interaction string) (ticket intakeTicket, ok bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed || in.byGuild[guild] >= mostInFlight || in.inFlight >= serverShares*mostInFlight {
		return ticket, false
	}
	in.inFlight++
	in.byGuild[guild]++
	in.running.Add(1)
	ticket = intakeTicket{guild: guild, busy: in.byGuild[guild] > mostServed || in.served >= serverShares*mostServed, done: make(chan struct{})}
	if !ticket.busy {
		in.served++
	}
	if earlier, again := in.seen.Peek(interaction); again {
		ticket.earlier = earlier
	} else {
		in.seen.Add(interaction, ticket.done)
	}
	return ticket, true
}

func (in *intake) leave(ticket intakeTicket) {
	close(ticket.done)
	in.mu.Lock()
	in.inFlight--
	if !ticket.busy {
		in.served--
	}
	in.byGuild[ticket.guild]--
	if in.byGuild[ticket.guild] == 0 {
		delete(in.byGuild, ticket.guild)
	}
	in.mu.Unlock()
	in.running.Done()
}

func (in *intake) isClosed() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.closed
}

// drain lets no more interactions enter, and waits for those in flight.
func (in *intake) drain() {
	in.mu.Lock()
	in.closed = true
	in.mu.Unlock()
	in.running.Wait()
}

func (b *Bot) accept(interaction *gateway.Interaction) {
	if interaction.ID == "" {
		return // it could not be decoded, so it cannot be answered
	}
	ticket, ok := b.intake.enter(interaction.GuildID, interaction.ID)
	if !ok {
		b.metrics.dropped.Inc()
		return
	}
	ticket.ownerInDoubt = !b.ownsShard() // now, because a shutdown gives up the shard before it finishes what it has accepted
	go func() {
		task.GrowStack()
		defer b.intake.leave(ticket)
		b.logPanic("an interaction", func() { b.serve(b.newRequest(interaction), ticket) })
	}()
}

// logPanic keeps a panic to the event or the interaction that caused it.
func (b *Bot) logPanic(what string, do func()) {
	if err := task.CatchPanic(func() error { do(); return nil }); err != nil {
		b.log.Error("cannot handle "+what, "cause", err)
	}
}

// Idle reports whether every interaction so far has been dealt with.
func (a *App) Idle() bool {
	a.intake.mu.Lock()
	defer a.intake.mu.Unlock()
	return a.intake.inFlight == 0
}
