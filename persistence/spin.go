package persistence

import (
	"errors"
	"fmt"

	"arbalest/games/credit"
	"arbalest/games/slots"
	"arbalest/persistence/id"
)

// Spin is one settled spin of the slot machine. The Cause's actor is the player.
type Spin struct {
	Cause
	Channel    id.Channel
	Generation int64 // of the SeedPair
	Nonce      int64
	Rules      int
	Rate       slots.Rate
	Grid       slots.Grid
	Bet        credit.Cents
	Payout     credit.Cents
	Clipped    credit.Cents // won beyond Payout, and lost to the cap
}

// AddSpin uses up the spin's nonce, moves its credits, and returns its transfer's number.
func (t *Tx) AddSpin(s Spin) (int64, error) {
	if err := t.useNonce(s); err != nil {
		return 0, err
	}
	net := s.Payout - s.Bet
	number, err := t.Post(Transfer{Cause: s.Cause, Reason: ForSpin, Postings: []Posting{Wallet(s.Actor, net), House(-net)}})
	if err != nil {
		return 0, err
	}
	grid := make([]byte, len(s.Grid))
	for cell, symbol := range s.Grid {
		grid[cell] = byte(symbol)
	}
	return number, t.exec(`
		INSERT INTO spins (transfer_id, guild_id, channel_id, user_id, generation, nonce, rules, rate, grid, big_win, bet, payout, clipped)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)`,
		number, s.Guild, s.Channel, s.Actor, s.Generation, s.Nonce, s.Rules, s.Rate, grid, s.Grid.BigWin(), s.Bet, s.Payout, s.Clipped)
}

// useNonce refuses a spin that was not drawn from the next nonce of its member's live pair.
func (t *Tx) useNonce(s Spin) error {
	live, err := t.LiveSeedPair(s.Guild, s.Actor)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if err != nil || live.Generation != s.Generation || live.Nonce != s.Nonce {
		return errConflict
	}
	live.Nonce++
	return updateCached(t, "slot_seeds", memberKey{s.Guild, s.Actor}, live,
		`UPDATE slot_seeds SET nonce = nonce + 1 WHERE guild_id = ?1 AND user_id = ?2 AND generation = ?3`, s.Guild, s.Actor, s.Generation)
}

// NumberedSpin is a stored Spin.
type NumberedSpin struct {
	Number int64
	Spin
}

const selectSpin = `
	SELECT t.id, t.guild_id, t.at, s.user_id, t.source, s.channel_id, s.generation, s.nonce, s.rules, s.rate, s.grid, s.bet, s.payout, s.clipped
	FROM spins s JOIN transfers t ON t.id = s.transfer_id `

func scanSpin(scan scanner) (NumberedSpin, error) {
	var (
		s    NumberedSpin
		grid []byte
	)
	err := scan.into(&s.Number, &s.Guild, timeColumn{&s.At}, &s.Actor, &s.Source, &s.Channel,
		&s.Generation, &s.Nonce, &s.Rules, &s.Rate, &grid, &s.Bet, &s.Payout, &s.Clipped)
	if err != nil {
		return s, err
	}
	if len(grid) != len(s.Grid) {
		return s, fmt.Errorf("spin %d has %d cells", s.Number, len(grid))
	}
	for cell, symbol := range grid {
		s.Grid[cell] = slots.Symbol(symbol)
	}
	return s, nil
}

// Spin finds one spin.
func (r *Reader) Spin(guild id.Guild, number int64) (NumberedSpin, error) {
	return scanSpin(r.row(selectSpin+`WHERE s.guild_id = ?1 AND s.transfer_id = ?2`, guild, number))
}

// BigWins lists a server's latest spins with a line, newest first.
func (r *Reader) BigWins(guild id.Guild, limit int) ([]NumberedSpin, error) {
	return list(r, scanSpin, selectSpin+`WHERE s.guild_id = ?1 AND s.big_win = 1 ORDER BY s.transfer_id DESC LIMIT ?2`, guild, limit)
}
