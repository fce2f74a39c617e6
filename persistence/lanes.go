package persistence

import (
	"slices"
	"sync"

	"arbalest/persistence/id"
)

// PostgreSQL slows every snapshot while a transaction has more than 64 savepoints.
const laneBatch = 60

// lanes gives each server a queue of its own. What waits in one shares a commit, and several commit at once.
type lanes struct {
	commit  func(id.Guild, []*job) error
	turns   chan struct{} // one for each transaction in progress
	running sync.WaitGroup

	mu      sync.Mutex
	waiting map[id.Guild][]*job // has a key for as long as that lane runs
	count   int
	closed  bool
}

func newLanes(atOnce int, commit func(id.Guild, []*job) error) *lanes {
	return &lanes{commit: commit, turns: make(chan struct{}, atOnce), waiting: map[id.Guild][]*job{}}
}

func (l *lanes) offer(j *job) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed || l.count >= queueSize {
		return false
	}
	queue, runs := l.waiting[j.guild]
	l.waiting[j.guild] = append(queue, j)
	l.count++
	if !runs {
		l.running.Go(func() { l.run(j.guild) })
	}
	return true
}

func (l *lanes) run(guild id.Guild) {
	for more := true; more; more = l.goesOn(guild) {
		l.turns <- struct{}{}
		batch := l.take(guild)
		var err error
		// After a wait for a dead database, those who have given up must not cost another.
		if batch = slices.DeleteFunc(batch, (*job).dropIfStopped); len(batch) > 0 {
			err = l.commit(guild, batch)
		}
		<-l.turns
		finish(batch, err)
	}
}

func (l *lanes) take(guild id.Guild) []*job {
	l.mu.Lock()
	defer l.mu.Unlock()
	queue := l.waiting[guild]
	size := min(len(queue), laneBatch)
	l.waiting[guild], l.count = queue[size:], l.count-size
	return queue[:size:size]
}

func (l *lanes) goesOn(guild id.Guild) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.waiting[guild]) > 0 {
		return true
	}
	delete(l.waiting, guild)
	return false
}

func (l *lanes) close() {
	l.mu.Lock()
	l.closed = true
	l.mu.Unlock()
	l.running.Wait()
}

func (j *job) dropIfStopped() bool {
	if j.err = j.stopped(); j.err == nil {
		return false
	}
	close(j.done)
	return true
}
