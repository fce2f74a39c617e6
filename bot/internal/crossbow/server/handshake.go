package server

import (
	"context"
	"net/netip"
	"time"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
)

const (
	handshakeWithin = 10 * time.Second

	// A code is one of 2^40, so while one is waiting it takes about 100,000 years to hit at this rate.
	guessWindow      = 5 * time.Minute
	guessesByAddress = 10
	guessesOverall   = 100
)

// authenticate reads a connection's hello, and looks up the code or token in it.
func (h *Handler) authenticate(c *client, from netip.Prefix) (pairing.Claim, error) {
	ctx, cancel := context.WithTimeout(h.connections.ctx, handshakeWithin)
	defer cancel()
	defer h.pending.add(from, cancel)()
	defer context.AfterFunc(ctx, c.Close)()

	if err := c.receiveHello(); err != nil {
		return pairing.Claim{}, err
	}
	// Only codes are counted: a token cannot be guessed, so wrong guesses never lock out a bridge that has one.
	// A code is counted before it is looked up, or guesses made at once would all be tried.
	if c.hello.Code != "" && !h.guesses.take(from, h.Now()) {
		return pairing.Claim{}, &goodbyeError{Reason: protocol.TooManyGuesses}
	}
	claim, err := claimFor(host.ForStrangers(ctx), h.Crossbows, c.hello)
	if c.hello.Code != "" && !host.Refused(err, hunt.NotPaired) {
		h.guesses.refund(from)
	}
	return claim, orBadCode(err, c.hello)
}

func claimFor(ctx context.Context, crossbows *pairing.Registry, hello protocol.Hello) (pairing.Claim, error) {
	if hello.Code == "" {
		return crossbows.ClaimByToken(ctx, hello.Token)
	}
	return crossbows.ClaimByCode(ctx, hello.Code)
}

func orBadCode(err error, hello protocol.Hello) error {
	if hello.Code != "" && host.Refused(err, hunt.NotPaired) {
		return &goodbyeError{Reason: protocol.BadCode}
	}
	return err
}
