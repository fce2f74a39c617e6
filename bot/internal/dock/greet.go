package dock

import (
	"context"
	"net/netip"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/bot/internal/wire"
)

const (
	greetWithin = 10 * time.Second

	// A code is one of 2^40, so while one is waiting it takes about 100,000 years to hit at this rate.
	guessWindow      = 5 * time.Minute
	guessesByAddress = 10
	guessesOverall   = 100

	// Each visit with a good key spends one of the bot's few questions to Discord.
	// In a minute they get a quarter of what the gateway may send.
	visitsByMember = 5
	visitsOverall  = 15
)

// greet takes a connection from its hello to the moment before its welcome.
func (d *Dock) greet(socket *socket, from netip.Prefix) (*session, error) {
	ctx, cancel := context.WithTimeout(d.life, greetWithin)
	defer cancel()
	defer d.lobby.enter(from, cancel)()
	defer context.AfterFunc(ctx, socket.close)()

	message, err := socket.receive()
	if err != nil {
		return nil, err
	}
	hello, ok := message.(wire.Hello)
	if !ok {
		return nil, &farewell{Reason: wire.BadMessage, Message: "the first message must be a hello"}
	}
	claim, err := d.identify(ctx, hello, from)
	if err != nil {
		return nil, err
	}
	if err := d.checkAccess(ctx, claim.Seat); err != nil {
		return nil, err
	}
	crossbow, token, err := d.Host.Connect(ctx, claim)
	if err != nil {
		return nil, orBadCode(err, hello)
	}
	channel, _ := d.Discord.Channel(claim.Guild, claim.Channel)
	welcome := wire.Welcome{Version: wire.Version, Token: token, Member: claim.Member.Name, Channel: channel.Name}
	return newSession(d, socket, crossbow, welcome), nil
}

// identify counts only guesses at codes. A token cannot be guessed, so no stranger can keep its bridge out.
func (d *Dock) identify(ctx context.Context, hello wire.Hello, from netip.Prefix) (host.Claim, error) {
	if hello.Code == "" {
		return d.Host.ClaimByToken(ctx, hello.Token)
	}
	// Counted before it is looked up, or guesses made at once would all be tried.
	if !d.guesses.take(from, d.Now()) {
		return host.Claim{}, &farewell{Reason: wire.TooManyGuesses}
	}
	claim, err := d.Host.ClaimByCode(ctx, hello.Code)
	if !host.Refused(err, host.NotPaired) {
		d.guesses.giveBack(from)
	}
	return claim, orBadCode(err, hello)
}

func orBadCode(err error, hello wire.Hello) error {
	if hello.Code != "" && host.Refused(err, host.NotPaired) {
		return &farewell{Reason: wire.BadCode}
	}
	return err
}

func (d *Dock) checkAccess(ctx context.Context, seat view.Seat) error {
	if !d.visits.take(seat.Member.ID, d.Now()) {
		return &farewell{Reason: wire.Unavailable, Message: d.words.Say("dock.too_often")}
	}
	switch d.Discord.Access(ctx, seat.Guild, []view.Seat{seat})[seat] {
	case view.AccessGranted:
		return nil
	case view.AccessPaused:
		return d.timedOut()
	case view.AccessLost:
		if err := d.void(ctx, seat); err != nil {
			return err
		}
		return &farewell{Reason: wire.Revoked, Message: d.words.Say("dock.lost_channel")}
	default:
		return d.cannotAsk()
	}
}

func (d *Dock) timedOut() error {
	return &farewell{Reason: wire.Unavailable, Message: d.words.Say("dock.timed_out")}
}

func (d *Dock) cannotAsk() error {
	return &farewell{Reason: wire.Unavailable, Message: d.words.Say("dock.no_discord")}
}

func (d *Dock) void(ctx context.Context, seat view.Seat) error {
	if err := d.Host.Unpair(ctx, host.Actor{Guild: seat.Guild, Channel: seat.Channel}, seat.Member.ID); !host.Refused(err, host.NotPaired) {
		return err
	}
	return nil
}
