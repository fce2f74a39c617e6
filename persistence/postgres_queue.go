package persistence

import (
	"slices"
	"sync"

	"arbalest/persistence/id"
)

// PostgreSQL slows every snapshot while a transaction has more than 64 savepoints.
const postgresBatchSize = 60

// guildJobs is some of one server's jobs, oldest first.
type guildJobs struct {
	guild id.Guild
	jobs  []*job
	// lockedOut means that another process had the server's lock, so that none of the jobs ran.
	lockedOut bool
}

// postgresQueue queues writes by server. The jobs that wait for one server share a transaction, and several transactions
// run at the same time. When all of those are busy, servers with nothing but spins waiting share the next one.
type postgresQueue struct {
	commit          func([]*guildJobs) error
	maxTransactions int
	running         sync.WaitGroup

	mu           sync.Mutex
	waiting      map[id.Guild][]*job // a server has an entry, perhaps empty, while it is ready or in a transaction
	ready        []id.Guild          // the servers that wait for a transaction, in order
	count        int                 // of the waiting jobs, over all servers
	transactions int
	closed       bool
}

func newPostgresQueue(maxTransactions int, commit func([]*guildJobs) error) *postgresQueue {
	return &postgresQueue{commit: commit, maxTransactions: maxTransactions, waiting: map[id.Guild][]*job{}}
}

func (q *postgresQueue) enqueue(j *job) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed || q.count >= queueSize {
		return false
	}
	jobs, known := q.waiting[j.guild]
	q.waiting[j.guild] = append(jobs, j)
	q.count++
	if !known {
		q.ready = append(q.ready, j.guild)
		q.startTransactions()
	}
	return true
}

// startTransactions needs q.mu to be held.
func (q *postgresQueue) startTransactions() {
	for q.transactions < q.maxTransactions && len(q.ready) > 0 {
		batch := q.takeBatch()
		q.transactions++
		q.running.Go(func() { q.run(batch) })
	}
}

// takeBatch takes the jobs of the first ready server. If they may share a transaction, it adds the next servers whose jobs may too.
func (q *postgresQueue) takeBatch() (batch []*guildJobs) {
	for room := postgresBatchSize; len(q.ready) > 0; {
		guild := q.ready[0]
		jobs := q.waiting[guild]
		size := min(len(jobs), postgresBatchSize)
		needsOwn := slices.ContainsFunc(jobs[:size], (*job).needsOwnTransaction)
		if len(batch) > 0 && (needsOwn || size > room) {
			break
		}
		batch = append(batch, &guildJobs{guild: guild, jobs: jobs[:size:size]})
		q.ready, q.waiting[guild] = q.ready[1:], jobs[size:]
		q.count, room = q.count-size, room-size
		if needsOwn {
			break
		}
	}
	return batch
}

// needsOwnTransaction reports whether the job could keep other servers waiting.
// Only a spin is known to be quick, and not one that has already found its server locked.
func (j *job) needsOwnTransaction() bool { return !j.prefetch.Spin || j.waitsForLock }

func (q *postgresQueue) run(batch []*guildJobs) {
	// Cancelled jobs are dropped first. While the database is down, a batch
	// of nothing but cancelled jobs would otherwise wait for another timeout.
	var live []*guildJobs
	for _, g := range batch {
		g.jobs = slices.DeleteFunc(g.jobs, (*job).finishIfCancelled)
		if len(g.jobs) > 0 {
			live = append(live, g)
		}
	}
	var err error
	if len(live) > 0 {
		err = q.commit(live)
	}
	q.release(batch)
	for _, g := range live {
		if !g.lockedOut {
			finishBatch(g.jobs, err)
		}
	}
}

// release ends a transaction's hold on its servers. The jobs of a server that was locked out go back to the front of its queue.
func (q *postgresQueue) release(batch []*guildJobs) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, g := range batch {
		if g.lockedOut {
			for _, j := range g.jobs {
				j.waitsForLock = true
			}
			q.waiting[g.guild] = slices.Concat(g.jobs, q.waiting[g.guild])
			q.count += len(g.jobs)
		}
		if len(q.waiting[g.guild]) > 0 {
			q.ready = append(q.ready, g.guild)
		} else {
			delete(q.waiting, g.guild)
		}
	}
	q.transactions--
	q.startTransactions()
}

func (q *postgresQueue) close() {
	q.mu.Lock()
	q.closed = true
	q.mu.Unlock()
	q.running.Wait()
}

func (j *job) finishIfCancelled() bool {
	j.err = j.contextErr()
	if j.err == nil {
		return false
	}
	close(j.done)
	return true
}
