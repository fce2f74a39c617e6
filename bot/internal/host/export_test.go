package host

import (
	"context"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

// The tests are in package host_test, because they play real games, which import this package.

const (
	KeysAtOnce    = keysAtOnce
	KeyLifetime   = keyLifetime
	WipedAtOnce   = wipedAtOnce
	WalletsAtOnce = walletsAtOnce
)

var (
	ErrPaused   = errPaused
	StatsWithin = (*Host).statsWithin
	ArchiveSome = (*Action).archiveSome
)

func (h *Host) Write(ctx context.Context, guild id.Guild, do func(*persistence.Tx) error) error {
	return h.write(ctx, guild, do)
}

// Restarted is a new host over the same database.
func (h *Host) Restarted() *Host {
	return New(Options{Store: h.store, Games: h.games, Defaults: h.defaults, Now: h.now, Entropy: h.entropy, Log: h.log})
}
