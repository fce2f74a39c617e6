package persistence

import (
	"testing"
	"time"

	"arbalest/persistence/dbtest"
	"arbalest/persistence/id"
)

// One server of 2,000 members, each with a record, a transfer and an open game; the first also made half of the transfers.
const largeServer = `
	INSERT INTO accounts SELECT 1, n, '', 0, n FROM generate_series(1, 2000) n;
	INSERT INTO records SELECT 1, 1, 'slots', user_id, balance, 0, 0 FROM accounts;
	INSERT INTO transfers SELECT n, 1, 0, 'daily', 1, '', NULL, '' FROM generate_series(1, 4000) n;
	INSERT INTO postings SELECT id, 0, 1, 'wallet', greatest(1, id - 2000), 1, 1 FROM transfers;
	INSERT INTO matches (id, guild_id, channel_id, kind, starter_id, season, rules, settings, seed, started_at, moved_at, due_at)
		SELECT user_id, 1, user_id, 'hunt', user_id, 1, 1, '', decode(repeat('ab', 32), 'hex'), 0, 0, user_id FROM accounts;
	ANALYZE accounts, records, transfers, postings, matches, spins`

func TestPostgresReadsLittleMoreThanAPageShows(t *testing.T) {
	t.Parallel()
	url := dbtest.Postgres(t)
	store := openAt(t, url)
	administer(t, url, largeServer)
	wallets, records := Board{Guild: home, Name: WalletBoard}, Board{Guild: home, Season: 1, Name: "slots"}
	for name, ask := range map[string]func(*Reader) error{
		"the wallets":      func(r *Reader) error { return errOf(r.Standings(wallets, 0, 10)) },
		"the records":      func(r *Reader) error { return errOf(r.Standings(records, 0, 10)) },
		"a wallet's rank":  func(r *Reader) error { return errOf(r.Standing(wallets, 1990)) },
		"a record's rank":  func(r *Reader) error { return errOf(r.Standing(records, 1990)) },
		"a long history":   func(r *Reader) error { return errOf(r.History(home, 1, 0, 10)) },
		"a short history":  func(r *Reader) error { return errOf(r.History(home, 2, 0, 10)) },
		"a channel's game": func(r *Reader) error { return errOf(r.OpenMatch(home, 5, "hunt")) },
		"the servers":      func(r *Reader) error { return errOf(r.Tenants(0, 1<<62)) },
		"the sweep": func(r *Reader) error {
			return errOf(r.DueMatches(id.Shard{Count: 1}, time.UnixMilli(10), time.Hour, 100))
		},
	} {
		for _, plan := range []string{"force_custom_plan", "force_generic_plan"} {
			read := mustRead(t, store, func(r *Reader) (int, error) {
				before := rowsRead(t, r, plan)
				err := ask(r)
				return rowsRead(t, r, plan) - before, err
			})
			if read == 0 || read > 200 {
				t.Errorf("%s, with %s, read %d rows", name, plan, read)
			}
		}
	}
}

func rowsRead(t *testing.T, r *Reader, plan string) (rows int) {
	t.Helper()
	err := r.row(`SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int, set_config('plan_cache_mode', ?1, true)
		FROM pg_class WHERE relnamespace = 'public'::regnamespace`, plan).into(&rows, &plan)
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func errOf[Result any](_ Result, err error) error { return err }
