package bot

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"arbalest/bot/internal/text"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// receipt is a change to a wallet, as a player was told of it. Play is such that no two are alike.
type receipt struct {
	member string
	reason persistence.Reason
	of     string // a match's id, or a spin's nonce
	amount string // of a spin, the balance after it
}

type receipts struct {
	mu      sync.Mutex
	members []string
	shown   []receipt
	reasons map[persistence.Reason]bool
}

func (rs *receipts) enrol() (handle string) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.members = append(rs.members, fmt.Sprint("player", len(rs.members)))
	return rs.members[len(rs.members)-1]
}

func (rs *receipts) note(r receipt) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if rs.reasons == nil {
		rs.reasons = map[persistence.Reason]bool{}
	}
	rs.shown, rs.reasons[r.reason] = append(rs.shown, r), true
}

func (rs *receipts) haveEveryKind() bool {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return len(rs.reasons) == len([]persistence.Reason{
		persistence.ForSpin, persistence.ForGift, persistence.ForDaily, persistence.ForPrize, persistence.ForStake, persistence.ForWinnings,
	})
}

// checkLedger wants each receipt in it once, and nothing else but what a lost answer would have told.
func (ps *players) checkLedger(database string) {
	stored := ps.storedReceipts(database)
	for _, r := range ps.shown {
		if stored[r] != 1 {
			ps.tb.Errorf("%+v was shown, and is in the ledger %d times", r, stored[r])
		}
		delete(stored, r)
	}
	for r, times := range stored {
		if times > 1 {
			ps.tb.Errorf("%+v is in the ledger %d times", r, times)
		}
	}
	if int64(len(stored)) > ps.lost.Load() {
		ps.tb.Errorf("%d answers were lost, which cannot explain %+v", ps.lost.Load(), stored)
	}
}

func (ps *players) storedReceipts(database string) map[receipt]int {
	stored := map[receipt]int{}
	for member, entries := range ps.histories(database, ps.members) {
		for _, e := range entries {
			r := receipt{member, e.Reason, string(e.Match), strings.Replace(text.English().Credits(e.Amount), "−", "-", 1)}
			if e.Reason == persistence.ForSpin {
				r.of, r.amount = strconv.FormatInt(e.Nonce, 10), text.English().Credits(e.Balance)
			}
			if e.Reason != persistence.ForWelcome && e.Amount != 0 || e.Reason == persistence.ForSpin {
				stored[r]++
			}
		}
	}
	return stored
}

// histories is every change to these members' wallets in the home server.
func (r *rig) histories(database string, members []string) map[string][]persistence.Entry {
	store, err := persistence.OpenReadOnly(r.tb.Context(), database)
	if err != nil {
		r.tb.Fatal(err)
	}
	defer store.Close()
	guild, _ := id.Parse[id.Guild](r.chat.GuildID("casino"))
	entries := map[string][]persistence.Entry{}
	for _, member := range members {
		user, _ := id.Parse[id.User](r.chat.UserID(member))
		err := store.Read(r.tb.Context(), func(reader *persistence.Reader) (err error) {
			entries[member], err = reader.History(guild, user, 0, 1<<30)
			return err
		})
		if err != nil {
			r.tb.Fatal(err)
		}
	}
	return entries
}
