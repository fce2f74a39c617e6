package persistence

import (
	"cmp"
	"errors"
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5"

	"arbalest/persistence/dbtest"
	"arbalest/persistence/id"
)

// spinsInOneBatch has a store that allows one transaction at a time, and an account with 100 cents in each of the first servers.
type spinsInOneBatch struct {
	*Store
	url string
}

func newSpinsInOneBatch(t *testing.T, servers id.Guild) spinsInOneBatch {
	t.Helper()
	url := dbtest.Postgres(t)
	store := openAt(t, url)
	store.postgres.queue.maxTransactions = 1
	for guild := range servers {
		if err := store.Write(t.Context(), firstServer+guild, fund(Cause{Guild: firstServer + guild}, alice, 100)); err != nil {
			t.Fatal(err)
		}
	}
	return spinsInOneBatch{store, url}
}

const firstServer = home + 1

// run queues the actions as spins, each for the server that it has the index of, and lets them go together.
func (s spinsInOneBatch) run(t *testing.T, actions ...[]func(*Tx, id.Guild) error) (jobs [][]*job) {
	t.Helper()
	_, release := batchOf(t, s.Store)
	defer release()
	for i, ofServer := range actions {
		guild := firstServer + id.Guild(i)
		jobs = append(jobs, nil)
		for _, action := range ofServer {
			j := &job{
				guild: guild, prefetch: Prefetch{Guild: true, Account: alice, Spin: true}, contextErr: t.Context().Err,
				action: func(tx *Tx) error { return action(tx, guild) }, done: make(chan struct{}),
			}
			if s.enqueue(j) != nil {
				t.Fatal("the queue is full")
			}
			jobs[i] = append(jobs[i], j)
		}
	}
	return jobs
}

func inTurn(actions ...func(*Tx, id.Guild) error) []func(*Tx, id.Guild) error { return actions }

// actionOf stops at the first step that fails.
func actionOf(steps []func(*Tx, id.Guild) error) func(*Tx, id.Guild) error {
	return func(tx *Tx, guild id.Guild) error {
		for _, step := range steps {
			if err := step(tx, guild); err != nil {
				return err
			}
		}
		return nil
	}
}

// addCent needs no answer from PostgreSQL beyond its prefetch.
func addCent(tx *Tx, guild id.Guild) error {
	return errOf(tx.Post(Transfer{Cause: Cause{Guild: guild}, Reason: ForDaily, Postings: []Posting{House(-1), Wallet(alice, 1)}}))
}

func TestEachActionOfASharedTransactionIsKeptWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	ask := func(tx *Tx, guild id.Guild) error { return errOf(tx.SpinCount(guild, alice)) }
	duplicate := func(tx *Tx, guild id.Guild) error { return tx.OpenAccount(guild, alice, "") }
	refuse := func(*Tx, id.Guild) error { return ErrUsedUp }
	kinds := []struct {
		name  string
		steps []func(*Tx, id.Guild) error
		cents int64 // that it adds, or 0 if it fails
	}{
		{"only writes", inTurn(addCent), 1},
		{"asks between its writes", inTurn(addCent, ask, addCent), 2},
		{"breaks a constraint", inTurn(addCent, duplicate), 0},
		{"asks and then breaks a constraint", inTurn(addCent, ask, duplicate), 0},
		{"refuses", inTurn(addCent, refuse), 0},
		{"asks and then refuses", inTurn(addCent, ask, refuse), 0},
		{"cannot be parsed", inTurn(addCent, func(tx *Tx, _ id.Guild) error { return tx.exec(`UPDATE nothing SET n = 1`) }), 0},
		{"lacks an argument", inTurn(addCent, func(tx *Tx, _ id.Guild) error { _ = tx.exec(`UPDATE accounts SET held = ?1`); return nil }), 0},
	}
	store := newSpinsInOneBatch(t, 3)
	want := []int64{100, 100, 100}
	for first := range kinds {
		for second := range kinds {
			// The two kinds meet side by side, one after the other in a server, and just before the COMMIT.
			plan := [][]int{{first, second}, {second, 0}, {0, first}}
			var actions [][]func(*Tx, id.Guild) error
			for _, ofServer := range plan {
				actions = append(actions, inTurn(actionOf(kinds[ofServer[0]].steps), actionOf(kinds[ofServer[1]].steps)))
			}
			for server, jobs := range store.run(t, actions...) {
				for i, j := range jobs {
					<-j.done
					kind := kinds[plan[server][i]]
					want[server] += kind.cents
					if (j.err == nil) != (kind.cents > 0) || errors.Is(j.err, errUnconfirmed) {
						t.Fatalf("in %v, an action that %s gave %v", plan, kind.name, j.err)
					}
				}
				if got := accountOf(t, store.Store, firstServer+id.Guild(server), alice).Balance; int64(got) != want[server] {
					t.Fatalf("after %v, server %d has %d cents, want %d", plan, server, got, want[server])
				}
			}
		}
	}
	if found := findings(t, store.Store); found != "" {
		t.Error(found)
	}
}

func TestSpinsOfSeveralServersShareATransactionAndItsRoundTrips(t *testing.T) {
	t.Parallel()
	store := newSpinsInOneBatch(t, 3)
	var unsent []int
	note := func(tx *Tx, guild id.Guild) error {
		err := addCent(tx, guild)
		unsent = append(unsent, len(tx.session.(*guildSession).batch.ended))
		return err
	}
	for _, jobs := range store.run(t, inTurn(note, note), inTurn(note), inTurn(note, note)) {
		for _, j := range jobs {
			<-j.done
			if j.err != nil {
				t.Error(j.err)
			}
		}
	}
	if got := fmt.Sprint(unsent); got != "[0 1 2 0 1]" {
		t.Errorf("the actions ran while %s others were unsent, want two rounds", got)
	}
}

func TestAServerThatAnotherProcessHasLockedWaitsAlone(t *testing.T) {
	t.Parallel()
	store := newSpinsInOneBatch(t, 2)
	other := openAt(t, store.url)
	locked, unlock, otherDone := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		otherDone <- other.Write(t.Context(), firstServer, func(tx *Tx) error {
			close(locked)
			<-unlock
			return addCent(tx, firstServer)
		})
	}()
	<-locked
	jobs := store.run(t, inTurn(addCent, addCent), inTurn(addCent))
	<-jobs[1][0].done
	select {
	case <-jobs[0][0].done:
		t.Error("an action ran without its server's lock")
	default:
	}
	close(unlock)
	<-jobs[0][1].done
	if err := cmp.Or(<-otherDone, jobs[0][0].err, jobs[0][1].err, jobs[1][0].err); err != nil {
		t.Error(err)
	}
	if got := accountOf(t, store.Store, firstServer, alice).Balance; got != 103 || findings(t, store.Store) != "" {
		t.Errorf("the locked server has %d cents, want 103\n%s", got, findings(t, store.Store))
	}
}

func TestOnlySpinsShareATransactionWithOtherServers(t *testing.T) {
	q := newPostgresQueue(0, nil)
	for guild, spins := range [][]bool{{true}, {true, true}, {true, false}, {true}, {false}} {
		for _, spin := range spins {
			q.enqueue(&job{guild: id.Guild(guild), prefetch: Prefetch{Spin: spin}})
		}
	}
	var batches [][]id.Guild
	for len(q.ready) > 0 {
		var guilds []id.Guild
		for _, g := range q.takeBatch() {
			guilds = append(guilds, g.guild)
		}
		batches = append(batches, guilds)
	}
	if got := fmt.Sprint(batches); got != "[[0 1] [2] [3] [4]]" {
		t.Errorf("the batches have the servers %s", got)
	}
}

func TestASharedTransactionWaitsOnceForAnOperatorsLock(t *testing.T) {
	t.Parallel()
	store := newSpinsInOneBatch(t, 3)
	operator, err := pgx.Connect(t.Context(), store.url)
	if err != nil {
		t.Fatal(err)
	}
	defer operator.Close(t.Context())
	if _, err := operator.Exec(t.Context(), fmt.Sprintf(`BEGIN; SELECT FROM accounts WHERE guild_id = %d FOR UPDATE`, firstServer+1)); err != nil {
		t.Fatal(err)
	}
	impatient := func(tx *Tx, guild id.Guild) error {
		return errors.Join(tx.exec(`SELECT set_config('lock_timeout', '50ms', true)`), addCent(tx, guild))
	}
	// The third server's action would succeed if it were sent again.
	for server, jobs := range store.run(t, inTurn(impatient), inTurn(impatient), inTurn(impatient)) {
		<-jobs[0].done
		balance := accountOf(t, store.Store, firstServer+id.Guild(server), alice).Balance
		if kept := server == 0; errors.Is(jobs[0].err, ErrBusy) == kept || (balance == 101) != kept {
			t.Errorf("server %d got %v, and has %d cents", server, jobs[0].err, balance)
		}
	}
}
