package cli

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"arbalest/bot/internal/crossbow/bridge"
	"arbalest/bot/internal/crossbow/bridge/aloud"
	"arbalest/bot/internal/crossbow/protocol"
)

// onBrickPollEvery leaves some of the brick's own slow processor for speech.
const onBrickPollEvery = 25 * time.Millisecond

func play(ctx context.Context, s settings, code string, saved settingsFile, terminal Terminal) error {
	log := newLog(terminal.Err)
	code = strings.TrimSpace(code)
	if err := checkPairing(s, code, log); err != nil {
		return usageError{err}
	}
	brick, err := parseAddress(s.Brick, s.Ports)
	if err != nil {
		return err
	}
	options := bridge.Options{
		Server: s.Server, Code: code, Token: s.Token, Brick: brick.open,
		Ports: s.Ports, MotorDegrees: s.MotorDegrees, Log: log,
	}
	if brick.onBrick {
		options.PollEvery = onBrickPollEvery
	}
	if s.Speak {
		command, err := aloud.Find(s.SpeechCommand, brick.onBrick)
		if err != nil {
			return usageError{err}
		}
		options.Speak = command.Speak
	}

	// The settings are saved only once the bot has accepted them, so that a typing mistake cannot replace good ones.
	options.OnWelcome = func(token string) {
		s.Token = token
		if err := saved.save(s); err != nil {
			log.Warn("cannot save the settings, so you will have to pair again; --config names another file", "cause", err)
		}
	}
	if brick.simulated != nil {
		var stop func()
		ctx, stop = startConsole(ctx, brick.simulated.Crossbow, terminal)
		defer stop()
	}
	return bridge.Run(ctx, options)
}

func checkPairing(s settings, code string, log *slog.Logger) error {
	socket, err := bridge.SocketURL(s.Server)
	switch {
	case s.Server == "":
		return errors.New("no --server is given or saved; " + bridge.PairAdvice)
	case err != nil:
		return err
	case code == "" && !protocol.IsWord(s.Token):
		return errors.New("this crossbow is not paired with that server and no --pair is given; " + bridge.PairAdvice)
	case code != "" && !protocol.IsWord(code):
		return errors.New("--pair takes a code of letters, digits and dashes; " + bridge.PairAdvice)
	case isUnencryptedRemote(socket):
		log.Warn("this address is not encrypted, so others on the network could read the token; prefer https://")
	}
	return nil
}

// isUnencryptedRemote reports whether a socket URL leads to another computer without TLS.
func isUnencryptedRemote(socket string) bool {
	u, err := url.Parse(socket)
	if err != nil || u.Scheme == "wss" || u.Hostname() == "localhost" {
		return false
	}
	address, err := netip.ParseAddr(u.Hostname())
	return err != nil || !address.IsLoopback()
}
