package persistence

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"arbalest/games/credit"
	"arbalest/persistence/id"
)

var (
	errUnbalanced = errors.New("a transfer's postings must sum to zero")
	errOutOfRange = errors.New("an account is missing, or would go below zero or past the cap")
)

// Cause is who and what brought a change about.
type Cause struct {
	Guild  id.Guild
	At     time.Time
	Actor  id.User // 0 is the bot itself
	Source string  // the interaction, crossbow intent or timer
}

// Reason is why credits moved.
type Reason string

// The reasons.
const (
	ForWelcome  Reason = "welcome"
	ForDaily    Reason = "daily"
	ForGift     Reason = "gift"
	ForSpin     Reason = "spin"
	ForPrize    Reason = "prize"
	ForStake    Reason = "stake"
	ForWinnings Reason = "winnings"
	ForLoss     Reason = "loss"
	ForRefund   Reason = "refund"
	ForImport   Reason = "import"
	ForAdding   Reason = "added"
	ForRemoving Reason = "removed"
	ForSetting  Reason = "set"
	ForSeason   Reason = "season"
	ForErasure  Reason = "erasure"
)

// book is the ledger account that a posting changes: the house's, or one of a member's two.
type book string

const (
	houseBook  book = "house"
	walletBook book = "wallet"
	heldBook   book = "held"
)

// Posting is one side of a Transfer.
type Posting struct {
	book   book
	user   id.User
	amount credit.Cents
}

// House posts to the bank that pays prizes and takes losses.
func House(amount credit.Cents) Posting { return Posting{book: houseBook, amount: amount} }

// Wallet posts to what a member can spend.
func Wallet(user id.User, amount credit.Cents) Posting { return Posting{walletBook, user, amount} }

// held posts to a member's credits in open stakes and unsettled purchases. Only the functions that
// write those rows use it, so the held book always agrees with them.
func held(user id.User, amount credit.Cents) Posting { return Posting{heldBook, user, amount} }

// Transfer is one movement of credits.
type Transfer struct {
	Cause
	Reason   Reason
	Match    id.Match // if a match led to it
	Note     string   // an admin's own words
	Postings []Posting
}

// Post applies a transfer and returns its number. Nothing else changes a balance.
// It fails unless the postings sum to zero, and keep every account between zero and the cap.
func (t *Tx) Post(transfer Transfer) (int64, error) {
	if err := checkBalanced(transfer.Postings); err != nil {
		return 0, err
	}
	number, err := t.nextTransferNumber()
	if err != nil {
		return 0, fmt.Errorf("number a transfer: %w", err)
	}
	err = updateCached(t, "transfers", nextNumberKey{}, number+1, `
		INSERT INTO transfers (id, guild_id, at, reason, actor_id, source, match_id, note)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, nullif(?7, ''), ?8)`,
		number, transfer.Guild, transfer.At.UnixMilli(), transfer.Reason, transfer.Actor, transfer.Source, transfer.Match, transfer.Note)
	if err != nil {
		return 0, fmt.Errorf("record a transfer: %w", err)
	}
	// Debits go first, so that credits moving within a full account never count twice.
	postings := slices.SortedStableFunc(slices.Values(transfer.Postings), func(a, b Posting) int { return cmp.Compare(a.amount, b.amount) })
	return number, t.applyAll(transfer.Guild, number, postings)
}

const (
	insertPosting = `
		INSERT INTO postings (transfer_id, guild_id, line, book, user_id, amount, balance)
		VALUES (?1, ?2, ?3, ?4, nullif(?5, 0), ?6, ?7)`
	insertTwoPostings = insertPosting + `, (?1, ?2, ?8, ?9, nullif(?10, 0), ?11, ?12)`
)

// applyAll applies and records a transfer's postings. Most transfers have two, so it records two with one statement.
func (t *Tx) applyAll(guild id.Guild, number int64, postings []Posting) error {
	line := 0
	for pair := range slices.Chunk(postings, 2) {
		args := append(make([]any, 0, 12), number, guild)
		for _, p := range pair {
			balance, err := t.apply(guild, p)
			if err != nil {
				return err
			}
			args = append(args, line, p.book, p.user, p.amount, balance)
			line++
		}
		insert := insertTwoPostings
		if len(pair) == 1 {
			insert = insertPosting
		}
		if err := t.exec(insert, args...); err != nil {
			return fmt.Errorf("record a posting: %w", err)
		}
	}
	return nil
}

// nextTransferNumber can be prefetched. Its query mentions transfers, so the insert that uses the number drops the prefetched one.
func (t *Tx) nextTransferNumber() (int64, error) {
	read := func() (int64, error) { return column[int64](t.row(t.dialect.nextTransferNumber)) }
	if !t.dialect.numbersInSequence {
		return read()
	}
	return cached(&t.Reader, "transfers", nextNumberKey{}, read)
}

type nextNumberKey struct{}

func checkBalanced(postings []Posting) error {
	var sum credit.Cents
	for _, p := range postings {
		if p.amount < -credit.Max || p.amount > credit.Max {
			return errOutOfRange
		}
		sum += p.amount
	}
	if sum != 0 || len(postings) < 2 {
		return errUnbalanced
	}
	return nil
}

// apply changes a book's balance, and returns the new balance. It returns nil for the house, whose balance is not stored.
// No other action can change the account between the read and the write, because a server's actions run one at a time.
func (t *Tx) apply(guild id.Guild, p Posting) (*credit.Cents, error) {
	if p.book == houseBook {
		return nil, nil
	}
	account, err := t.Account(guild, p.user)
	if errors.Is(err, ErrNotFound) {
		return nil, errOutOfRange
	} else if err != nil {
		return nil, err
	}
	room := account.Room()
	balance, update := &account.Balance, `UPDATE accounts SET balance = balance + ?3 WHERE guild_id = ?1 AND user_id = ?2`
	if p.book == heldBook {
		balance, update = &account.Held, `UPDATE accounts SET held = held + ?3 WHERE guild_id = ?1 AND user_id = ?2`
	}
	if p.amount < -*balance || p.amount > room {
		return nil, errOutOfRange
	}
	*balance += p.amount
	return balance, updateCached(t, "accounts", memberKey{guild, p.user}, account, update, guild, p.user, p.amount)
}
