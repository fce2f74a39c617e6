package persistence

import (
	"arbalest/games/credit"
	"arbalest/persistence/id"
)

// Season is a season that an admin has ended. Its Cause is that admin's.
type Season struct {
	Cause
	Number    int
	Channel   id.Channel    // where the winners are announced
	ResetTo   *credit.Cents // nil keeps balances
	DoneUpTo  id.User       // the last member whose wallet has been archived
	Announced bool
}

// UnannouncedSeasons lists the seasons, of every server, whose ending still has work to do. Oldest first.
func (r *Reader) UnannouncedSeasons() ([]Season, error) {
	return list(r, scanSeason, selectSeason+`WHERE announced = 0 ORDER BY guild_id, number`)
}

// Season finds an ended season.
func (r *Reader) Season(guild id.Guild, number int) (Season, error) {
	return scanSeason(r.row(selectSeason+`WHERE guild_id = ?1 AND number = ?2`, guild, number))
}

const selectSeason = `SELECT guild_id, number, ended_at, actor_id, source, channel_id, reset_to, done_up_to, announced FROM seasons `

func scanSeason(scan scanner) (s Season, err error) {
	err = scan.into(&s.Guild, &s.Number, timeColumn{&s.At}, &s.Actor, &s.Source, &s.Channel, &s.ResetTo, &s.DoneUpTo, &s.Announced)
	return s, err
}

// SetSeason stores an ended season, or the progress of its ending.
func (t *Tx) SetSeason(s Season) error {
	return t.exec(`
		INSERT INTO seasons (guild_id, number, ended_at, actor_id, source, channel_id, reset_to, done_up_to, announced)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT (guild_id, number) DO UPDATE SET done_up_to = ?8, announced = ?9`,
		s.Guild, s.Number, s.At.UnixMilli(), s.Actor, s.Source, s.Channel, s.ResetTo, s.DoneUpTo, s.Announced)
}

// ArchiveWallet stores an account's balance as its final one in a season, unless it has one.
func (t *Tx) ArchiveWallet(season int, a Account) error {
	return t.exec(insertRecord+`DO NOTHING`, a.Guild, season, WalletBoard, a.User, a.Balance, 0, 0)
}
