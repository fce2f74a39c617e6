package persistence

import (
	"math"

	"arbalest/games/credit"
	"arbalest/persistence/id"
)

// Account is a member's credits in one server.
type Account struct {
	Guild    id.Guild
	User     id.User
	Name     string
	Username string // empty until SetUsername
	Hidden   bool   // left the server or is banned, so kept off the boards
	Banned   bool
	Balance  credit.Cents
	Held     credit.Cents // in stakes that are not settled
}

// Room is how many more credits the account can receive before it reaches the cap.
func (a Account) Room() credit.Cents { return credit.Max - a.Balance - a.Held }

// An account whose erasure is in progress counts as deleted. It stays only because rows still refer to it.
const (
	accountColumns = `guild_id, user_id, name, username, hidden, banned, balance, held`
	selectAccount  = `SELECT ` + accountColumns + ` FROM accounts WHERE replaced_by IS NULL AND guild_id = ?1 `
	oneAccount     = ` WHERE replaced_by IS NULL AND guild_id = ?1 AND user_id = ?2`
)

func scanAccount(scan scanner) (Account, error) {
	var a Account
	err := scan.into(&a.Guild, &a.User, &a.Name, &a.Username, &a.Hidden, &a.Banned, &a.Balance, &a.Held)
	return a, err
}

type memberKey struct {
	guild id.Guild
	user  id.User
}

// Account finds one account.
func (r *Reader) Account(guild id.Guild, user id.User) (Account, error) {
	return cached(r, "accounts", memberKey{guild, user}, func() (Account, error) {
		return scanAccount(r.row(selectAccount+`AND user_id = ?2`, guild, user))
	})
}

// AnyAccount reports whether any server has an account.
func (r *Reader) AnyAccount() (bool, error) {
	return column[bool](r.row(`SELECT EXISTS (SELECT 1 FROM accounts)`))
}

// EachAccount visits a server's accounts, including hidden ones, richest first. It skips the anonymous accounts that Erase creates.
func (r *Reader) EachAccount(guild id.Guild, visit func(Account) error) error {
	return r.each(func(scan scanner) error {
		account, err := scanAccount(scan)
		if err != nil {
			return err
		}
		return visit(account)
	}, selectAccount+`AND user_id > 0 ORDER BY balance DESC, user_id`, guild)
}

// AccountsAfter lists a server's accounts in id order.
func (r *Reader) AccountsAfter(guild id.Guild, after id.User, limit int) ([]Account, error) {
	return list(r, scanAccount, selectAccount+`AND user_id > ?2 ORDER BY user_id LIMIT ?3`, guild, after, limit)
}

// withAccountGuilds defines account_guilds: the servers that have accounts, from the id ?1 until one reaches ?2 or is NULL.
// It skips through the index from one server to the next, because SELECT DISTINCT would make PostgreSQL read every account.
const withAccountGuilds = `
	WITH RECURSIVE account_guilds (guild_id) AS (
		SELECT min(guild_id) FROM accounts WHERE guild_id >= ?1
		UNION ALL SELECT (SELECT min(guild_id) FROM accounts WHERE guild_id > b.guild_id) FROM account_guilds b WHERE b.guild_id < ?2
	) `

// Guilds lists the servers that have accounts.
func (r *Reader) Guilds() ([]id.Guild, error) {
	return list(r, column[id.Guild], withAccountGuilds+`SELECT guild_id FROM account_guilds WHERE guild_id IS NOT NULL ORDER BY guild_id`, 0, int64(math.MaxInt64))
}

// OpenAccount makes an empty account. Only Post puts credits in it.
func (t *Tx) OpenAccount(guild id.Guild, user id.User, name string) error {
	return t.exec(`INSERT INTO accounts (guild_id, user_id, name) VALUES (?1, ?2, ?3)`, guild, user, name)
}

// ShowAccount records that a member is in the server, under this name. One who is banned stays hidden.
func (t *Tx) ShowAccount(guild id.Guild, user id.User, name string) error {
	if err := t.exec(`UPDATE accounts SET name = ?3, hidden = banned`+oneAccount, guild, user, name); err != nil {
		return err
	}
	return t.exec(hideRecordsWithAccount, guild, user)
}

// SetUsername records the name that a member has all over Discord, which no one else has.
func (t *Tx) SetUsername(guild id.Guild, user id.User, username string) error {
	return t.exec(`UPDATE accounts SET username = ?3`+oneAccount, guild, user, username)
}

// HideAccount records that a member has left. Their credits and records stay.
func (t *Tx) HideAccount(guild id.Guild, user id.User) error {
	if err := t.exec(`UPDATE accounts SET hidden = 1`+oneAccount, guild, user); err != nil {
		return err
	}
	return t.exec(hideRecordsWithAccount, guild, user)
}
