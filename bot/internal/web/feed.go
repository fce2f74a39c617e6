package web

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
	"arbalest/persistence/id"
)

const (
	// A build starts at once. All notices that come during it, or in the pause after it, share the next build.
	pauseAfterBuild   = 100 * time.Millisecond
	pauseAfterFailure = 2 * time.Second
)

// feed is the latest event of each topic for one key, shared by all its viewers.
type feed struct {
	guild   id.Guild
	key     string
	log     *slog.Logger
	ctx     context.Context // ends with the key, the site or the last viewer
	end     context.CancelFunc
	topics  []*topicState
	viewers int // guarded by the hub

	notices, channelChanges atomic.Uint64

	mu      sync.RWMutex
	changed chan struct{} // closed and replaced by each build
}

// topicState is one topic of a feed, with its latest event.
type topicState struct {
	build topic
	stale task.Signal

	// Guarded by the feed.
	latest      *event
	noticesSeen uint64 // the feed's count of notices when the build of latest began
}

func (f *feed) notify() {
	f.notices.Add(1)
	for _, s := range f.topics {
		s.stale.Raise()
	}
}

func (f *feed) keepCurrent(s *topicState) {
	for task.Wait(f.ctx, s.stale) == nil {
		pause := pauseAfterBuild
		switch err := task.CatchPanic(func() error { return f.rebuild(s) }); {
		case host.Refused(err, host.PageOff):
			f.end()
		case err != nil && f.ctx.Err() == nil:
			if !host.IsOutage(err) {
				f.log.Error("cannot update a watch page", "guild", f.guild, "error", err)
			}
			s.stale.Raise()
			pause = pauseAfterFailure
		}
		_ = task.Sleep(f.ctx, pause) // the loop ends if the context has
	}
}

func (f *feed) rebuild(s *topicState) error {
	noticesSeen := f.notices.Load()
	built, err := s.build(f.ctx, f.key, f.channelChanges.Load())
	if err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	s.noticesSeen = noticesSeen
	if s.latest == nil || *s.latest != built {
		s.latest = &built
	}
	close(f.changed)
	f.changed = make(chan struct{})
	return nil
}

// viewer is one reader's place in a feed. Nothing queues for it: one that falls behind skips to the latest.
type viewer struct {
	feed *feed
	// joined is the feed's count of notices when the viewer came. Events whose build began
	// before that are not sent, because they may show a channel that has been hidden since.
	joined uint64
	sent   []*event
}

func (f *feed) newViewer() *viewer {
	return &viewer{feed: f, joined: f.notices.Load(), sent: make([]*event, len(f.topics))}
}

// next takes what the viewer has yet to be sent. The channel closes when there may be more.
func (v *viewer) next() (texts []string, more <-chan struct{}) {
	v.feed.mu.RLock()
	defer v.feed.mu.RUnlock()
	for i, s := range v.feed.topics {
		if s.latest != v.sent[i] && s.noticesSeen >= v.joined {
			v.sent[i] = s.latest
			texts = append(texts, s.latest.text)
		}
	}
	return texts, v.feed.changed
}
