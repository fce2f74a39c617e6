package persistence

import (
	"errors"

	"arbalest/persistence/id"
)

// Banned reports whether a member is banned from a server's games. For one who has an account it reads only that.
func (r *Reader) Banned(guild id.Guild, user id.User) (bool, error) {
	if account, err := r.Account(guild, user); !errors.Is(err, ErrNotFound) {
		return account.Banned, err
	}
	var banned bool
	digest, err := r.erasureDigest(guild, user)
	if err == nil {
		err = r.row(`SELECT banned FROM erasures WHERE guild_id = ?1 AND digest = ?2`, guild, digest).into(&banned)
	}
	if errors.Is(err, ErrNotFound) {
		return false, nil
	}
	return banned, err
}

// SetBanned bans a member and hides them from the boards, or undoes both. They must have an account, or have deleted one.
func (t *Tx) SetBanned(guild id.Guild, user id.User, banned bool) error {
	changed, err := t.execAndCount(`UPDATE accounts SET banned = ?3, hidden = ?3`+oneAccount, guild, user, banned)
	if err != nil {
		return err
	}
	if changed > 0 {
		return t.exec(hideRecordsWithAccount, guild, user)
	}
	digest, err := t.erasureDigest(guild, user)
	if err != nil {
		return err
	}
	return t.execOrFail(ErrNotFound, `UPDATE erasures SET banned = ?3 WHERE guild_id = ?1 AND digest = ?2`, guild, digest, banned)
}

// WithdrawFromHunts deletes a member's votes, crossbow keys and passes, through which they could still sway a hunt.
func (t *Tx) WithdrawFromHunts(guild id.Guild, user id.User) error {
	for _, statement := range []string{deleteCrossbowKeys, deleteCrossbowPasses, deleteVotes} {
		if err := t.exec(statement, guild, user); err != nil {
			return err
		}
	}
	return nil
}

// BannedAccounts lists the banned members who have an account, in id order.
func (r *Reader) BannedAccounts(guild id.Guild, skip, limit int) ([]Account, error) {
	return list(r, scanAccount, `SELECT `+accountColumns+` FROM accounts INDEXED BY banned_accounts
		WHERE guild_id = ?1 AND banned = 1 AND replaced_by IS NULL ORDER BY user_id LIMIT ?2 OFFSET ?3`, guild, limit, skip)
}

// CountErasedBans counts the banned members who have deleted their data. Its time grows with the server's erasures.
func (r *Reader) CountErasedBans(guild id.Guild) (int, error) {
	return column[int](r.row(`SELECT count(*) FROM erasures WHERE guild_id = ?1 AND banned = 1`, guild))
}
