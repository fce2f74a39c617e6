package persistence

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// schemaLock is the advisory lock for migrating and copying. The other keys are servers' ids, which are never negative.
const schemaLock = math.MinInt64

// A writing transaction's statements see everything that the previous holder of its lock committed.
const beginWriting = `BEGIN ISOLATION LEVEL READ COMMITTED`

// beginLocked begins a transaction that waits for one advisory lock. No transaction waits for a second, so none can deadlock.
func (p *postgres) beginLocked(ctx context.Context, key int64) *postgresSession {
	s := p.begin(ctx, beginWriting)
	if key == schemaLock {
		s.liftLimits()
	}
	_ = s.exec(`SELECT pg_advisory_xact_lock(?1)`, key) // the next statement reports any error
	return s
}

// beginBatch begins a transaction with the locks of a batch's servers. A server that is alone waits for its lock.
// Among several, one whose lock is held elsewhere is marked lockedOut by the first round trip, so that it delays no other.
func (p *postgres) beginBatch(batch []*guildJobs) *postgresSession {
	if len(batch) == 1 {
		return p.beginLocked(context.Background(), int64(batch[0].guild))
	}
	keys := make([]int64, len(batch))
	for i, g := range batch {
		keys[i] = int64(g.guild)
	}
	tryLocks := &pgx.QueuedQuery{SQL: `SELECT key FROM unnest($1::bigint[]) key WHERE NOT pg_try_advisory_xact_lock(key)`, Arguments: []any{keys}}
	tryLocks.Query(func(rows pgx.Rows) error {
		heldElsewhere, err := pgx.CollectRows(rows, pgx.RowTo[int64])
		for _, g := range batch {
			g.lockedOut = slices.Contains(heldElsewhere, int64(g.guild))
		}
		return err
	})
	s := p.begin(context.Background(), beginWriting)
	s.queued = append(s.queued, tryLocks)
	return s
}

// postgresBatch is a transaction that runs actions. A savepoint is set before the first action and after each one that
// succeeds, so rolling back to the latest savepoint undoes only the action that has failed.
type postgresBatch struct {
	*postgresSession
	guilds []*guildSession
	// ended is the actions whose last statements wait for the next round trip. No two are from the same server, so none depends on another.
	ended []endedAction
	// partlySent means that some statements of the latest action have been sent, because it needed an answer.
	partlySent bool
}

type endedAction struct {
	job        *job
	statements []*pgx.QueuedQuery
}

// errUnconfirmed is a job's error from the end of its action until PostgreSQL has run all of the action's statements.
var errUnconfirmed = errors.New("an action's statements were not confirmed")

const setSavepoint = `SAVEPOINT action`

// commit runs a batch in rounds, each of which has the next action of every server. One round trip
// carries a round's writes, together with the next round's prefetch or, after the last round, the COMMIT.
func (p *postgres) commit(batch []*guildJobs) error {
	b := &postgresBatch{postgresSession: p.beginBatch(batch)}
	defer b.end()
	_ = b.exec(setSavepoint) // the round trip reports any error
	for _, g := range batch {
		b.guilds = append(b.guilds, &guildSession{guildJobs: g, batch: b, cache: rowCache{}})
	}
	for round := 0; ; round++ {
		b.guilds = slices.DeleteFunc(b.guilds, func(g *guildSession) bool { return g.lockedOut || round == len(g.jobs) })
		if len(b.guilds) == 0 {
			return b.sendEnded(b.queueCommit)
		}
		if err := b.runRound(round); err != nil {
			return err
		}
	}
}

func (b *postgresBatch) runRound(round int) error {
	err := b.sendEnded(func() {
		for _, g := range b.guilds {
			g.queuePrefetch(g.jobs[round].prefetch)
		}
	})
	for _, g := range b.guilds {
		if err == nil && !g.lockedOut {
			err = b.runAction(g, g.jobs[round])
		}
	}
	return err
}

// runAction stores the action's error in j.err. An error that runAction returns fails the whole batch.
func (b *postgresBatch) runAction(g *guildSession, j *job) error {
	if b.partlySent { // A partly sent action cannot be sent again if a shared round trip fails, so its remainder goes alone.
		if err := b.sendEnded(func() {}); err != nil {
			return err
		}
	}
	if j.err = j.contextErr(); j.err == nil {
		j.err = j.runCatchingPanic(g.tx())
	}
	if j.err == nil {
		j.err = b.failed
	}
	switch {
	case j.err == nil:
		j.err = errUnconfirmed
		b.queue(setSavepoint, nil).Exec(func(pgconn.CommandTag) error { j.err = nil; return nil })
		b.ended, b.queued = append(b.ended, endedAction{j, b.queued}), nil
	case b.partlySent:
		return b.undoAction()
	default: // PostgreSQL has seen nothing of the action
		g.forgetAll()
		b.queued, b.failed = nil, nil
	}
	return nil
}

// beforeRoundTrip is called when the running action needs an answer from PostgreSQL. It sends the
// ended actions first, so that their failures cannot be taken for those of the running action.
func (b *postgresBatch) beforeRoundTrip() {
	if b.failed != nil {
		return
	}
	if len(b.ended) > 0 {
		own := b.queued
		b.queued = nil
		b.failed = b.sendEnded(func() {})
		b.queued = own
	}
	b.partlySent = true
}

// sendEnded sends the statements of the ended actions, followed by those of queueNext.
// An action whose statement fails is undone, and its job gets the error. An error that sendEnded returns fails the whole batch.
func (b *postgresBatch) sendEnded(queueNext func()) error {
	ended := b.ended
	b.ended, b.partlySent = nil, false
	for _, action := range ended {
		b.queued = append(b.queued, action.statements...)
	}
	queueNext()
	err := b.flush()
	unconfirmed := slices.DeleteFunc(slices.Clone(ended), func(action endedAction) bool { return action.job.err == nil })
	if len(unconfirmed) == 0 {
		return err
	}
	if err := b.undoAction(); err != nil {
		return err
	}
	// After a lock timeout they all fail, because each one that was sent again could wait as long.
	if len(ended) == 1 || errors.Is(err, ErrBusy) {
		for _, action := range unconfirmed {
			action.job.err = err
		}
	} else if err := b.sendEach(unconfirmed); err != nil {
		return err
	}
	queueNext()
	return b.flush()
}

// sendEach gives each action a round trip of its own, which shows whose statement it was that failed.
func (b *postgresBatch) sendEach(actions []endedAction) error {
	for _, action := range actions {
		b.ended = []endedAction{action}
		if err := b.sendEnded(func() {}); err != nil {
			return err
		}
	}
	return nil
}

func (b *postgresBatch) undoAction() error {
	if b.connectionLost() {
		return cmp.Or(b.failed, ErrUnavailable)
	}
	for _, g := range b.guilds { // a failed round trip leaves its prefetch unanswered
		g.forgetAll()
	}
	b.queued, b.failed, b.commitState, b.partlySent = nil, nil, noCommit, false
	_, err := b.execAndCount(`ROLLBACK TO action`)
	return err
}
