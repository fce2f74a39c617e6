package persistence

import (
	"database/sql"
	"errors"

	"arbalest/games/credit"
	"arbalest/games/slots"
	"arbalest/persistence/id"
)

// Pause is why play in a server is suspended: a long job is changing its rows, in many small transactions.
type Pause string

// The pauses.
const (
	NoPause    Pause = ""
	NewSeason  Pause = "season" // the last season's wallets are being archived
	BeingWiped Pause = "wipe"   // its data is being deleted
)

// Guild is a server's state and settings.
type Guild struct {
	ID       id.Guild
	Season   int
	Pause    Pause
	Removed  bool // the bot is not a member; SetRemoved changes it
	Settings Settings
	Calendar Calendar
}

// Calendar is the zone that a server's days follow, and the day on which that last changed. The zero Calendar is that of UTC.
type Calendar struct {
	Zone      string
	KeptDate  int64 // in days from 1970
	KeptUntil int64 // that day's end, in milliseconds from 1970
}

// Settings is what a server's admins have chosen. Nil leaves the choice to the operator.
type Settings struct {
	StartingCredits *credit.Cents
	DailyCredits    *credit.Cents
	MaxBet          *credit.Cents
	MaxStake        *credit.Cents
	GiftLimit       *credit.Cents
	SlotRate        *slots.Rate
	WakePercent     *int
	Currency        *string
	Language        *string
	TimeZone        *string
	MinAccountDays  *int
	Betting         *bool
}

// Guild finds a server. A server that was never stored is returned in its first season, with no settings.
func (r *Reader) Guild(guild id.Guild) (Guild, error) {
	return cached(r, "guilds", guild, func() (Guild, error) { return r.readGuild(guild) })
}

func (r *Reader) readGuild(guild id.Guild) (Guild, error) {
	g := Guild{ID: guild, Season: 1}
	s, c := &g.Settings, &g.Calendar
	var betting sql.NullBool // PostgreSQL's driver cannot scan a number into a **bool
	err := r.row(`
		SELECT season, pause, removed_at IS NOT NULL,
			starting_credits, daily_credits, max_bet, max_stake, gift_limit, slot_rate, wake_percent, currency, language,
			time_zone, calendar_zone, kept_date, kept_until, min_account_days, betting
		FROM guilds WHERE guild_id = ?1`, guild).
		into(&g.Season, &g.Pause, &g.Removed,
			&s.StartingCredits, &s.DailyCredits, &s.MaxBet, &s.MaxStake, &s.GiftLimit, &s.SlotRate, &s.WakePercent, &s.Currency, &s.Language,
			&s.TimeZone, &c.Zone, &c.KeptDate, &c.KeptUntil, &s.MinAccountDays, &betting)
	if betting.Valid {
		s.Betting = &betting.Bool
	}
	if errors.Is(err, ErrNotFound) {
		return g, nil
	}
	return g, err
}

// SetGuild stores a server.
func (t *Tx) SetGuild(g Guild) error {
	s, c := g.Settings, g.Calendar
	return t.exec(`
		INSERT INTO guilds (guild_id, season, pause, starting_credits, daily_credits, max_bet, max_stake, gift_limit, slot_rate, wake_percent, currency, language,
			time_zone, calendar_zone, kept_date, kept_until, min_account_days, betting)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)
		ON CONFLICT (guild_id) DO UPDATE SET season = ?2, pause = ?3, starting_credits = ?4, daily_credits = ?5,
			max_bet = ?6, max_stake = ?7, gift_limit = ?8, slot_rate = ?9, wake_percent = ?10, currency = ?11, language = ?12,
			time_zone = ?13, calendar_zone = ?14, kept_date = ?15, kept_until = ?16, min_account_days = ?17, betting = ?18`,
		g.ID, g.Season, g.Pause, s.StartingCredits, s.DailyCredits, s.MaxBet, s.MaxStake, s.GiftLimit, s.SlotRate, s.WakePercent, s.Currency, s.Language,
		s.TimeZone, c.Zone, c.KeptDate, c.KeptUntil, s.MinAccountDays, s.Betting)
}

// GameSwitch turns a game on or off in a channel. The switch for channel 0 applies to every channel that has no switch of its own.
type GameSwitch struct {
	Channel id.Channel
	Game    string
	Allowed bool
}

// GameSwitches lists a server's switches by channel.
func (r *Reader) GameSwitches(guild id.Guild) ([]GameSwitch, error) {
	read := func(scan scanner) (s GameSwitch, err error) {
		err = scan.into(&s.Channel, &s.Game, &s.Allowed)
		return s, err
	}
	return list(r, read, `SELECT channel_id, game, allowed FROM game_switches WHERE guild_id = ?1 ORDER BY channel_id, game`, guild)
}

// GameAllowed uses the channel's switch, or else its parent's, or else the server's. A game with no switch is allowed.
func (r *Reader) GameAllowed(guild id.Guild, channel, parent id.Channel, game string) (bool, error) {
	const switchOf = `SELECT allowed FROM game_switches WHERE guild_id = ?1 AND game = ?4 AND channel_id = `
	type key struct {
		guild           id.Guild
		channel, parent id.Channel
		game            string
	}
	return cached(r, "game_switches", key{guild, channel, parent, game}, func() (bool, error) {
		return column[bool](r.row(`SELECT coalesce((`+switchOf+`?2), (`+switchOf+`?3), (`+switchOf+`0), 1)`, guild, channel, parent, game))
	})
}

// SetGameSwitch stores a switch. A switch for channel 0 replaces all of that game's other switches.
func (t *Tx) SetGameSwitch(guild id.Guild, s GameSwitch) error {
	if err := t.exec(`DELETE FROM game_switches WHERE guild_id = ?1 AND game = ?3 AND ?2 IN (0, channel_id)`, guild, s.Channel, s.Game); err != nil {
		return err
	}
	return t.exec(`INSERT INTO game_switches (guild_id, channel_id, game, allowed) VALUES (?1, ?2, ?3, ?4)`, guild, s.Channel, s.Game, s.Allowed)
}
