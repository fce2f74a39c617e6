package narrator

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"arbalest/bot/internal/task"
	"arbalest/bot/internal/voice/speech"
)

const (
	// staleAfter is how long a passage may wait for others to be said.
	staleAfter  = 8 * time.Second
	mostWaiting = 8
	// playSlack is how long a line may be held up by the connection.
	playSlack = 2 * time.Second
	// One line may fail on a busy machine, but so many in a row are a broken program.
	mostFailures = 3
)

type player interface {
	Play(ctx context.Context, packets [][]byte) <-chan error
}

// speaker says passages in turn. It keeps up with the game by dropping them, never by hurrying.
type speaker struct {
	synthesizer Synthesizer
	player      player
	log         *slog.Logger
	wake        task.Signal
	failures    int

	mu      sync.Mutex
	waiting []utterance
	saying  Topic
	cutOff  context.CancelFunc
	delayed map[Topic]*delayedTopic
}

type utterance struct {
	Passage
	language string
	since    time.Time
}

func newSpeaker(s Synthesizer, p player, log *slog.Logger) *speaker {
	return &speaker{synthesizer: s, player: p, log: log, wake: task.NewSignal(), cutOff: func() {}, delayed: map[Topic]*delayedTopic{}}
}

// say cuts off or drops whatever is older on the same topic. It never waits.
func (s *speaker) say(language string, p Passage) {
	if p.Outdates != "" {
		s.forgetDelayed(p.Outdates)
		s.drop(p.Outdates)
	}
	if p.Delay > 0 {
		s.delay(language, p)
		return
	}
	s.drop(p.Topic)
	s.mu.Lock()
	defer s.mu.Unlock()
	u := utterance{p, language, time.Now()}
	s.waiting = keepLast(s.waiting, mostWaiting-1)
	if p.Topic == Urgent {
		s.cutOff()
		s.waiting = slices.Insert(s.waiting, 0, u)
	} else {
		s.waiting = append(s.waiting, u)
	}
	s.wake.Raise()
}

func (s *speaker) drop(about Topic) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = slices.DeleteFunc(s.waiting, func(u utterance) bool { return u.Topic == about })
	if s.saying == about {
		s.cutOff()
	}
}

func (s *speaker) run(ctx context.Context) error {
	for ctx.Err() == nil {
		s.releaseDelayed()
		saying, cutOff := context.WithCancel(ctx)
		var err error
		if u, ok := s.next(cutOff); ok {
			err = s.speak(saying, u)
		} else {
			err = task.Wait(ctx, s.wake)
		}
		cutOff()
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (s *speaker) next(cutOff context.CancelFunc) (u utterance, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = slices.DeleteFunc(s.waiting, func(u utterance) bool { return time.Since(u.since) > staleAfter })
	ok = len(s.waiting) > 0
	if ok {
		u, s.waiting = s.waiting[0], s.waiting[1:]
	}
	s.saying, s.cutOff = u.Topic, cutOff
	return u, ok
}

// speak makes each line's clip while the one before it plays.
func (s *speaker) speak(ctx context.Context, u utterance) error {
	played := func() bool { return true }
	defer func() { played() }()
	for _, line := range u.Lines {
		clip, err := s.synthesizer.Clip(ctx, u.language, line)
		switch {
		case ctx.Err() != nil:
			return nil // being cut off is no failure
		case err != nil:
			return s.fail(err)
		case !played():
			return nil
		}
		s.failures, played = 0, s.play(ctx, clip)
	}
	return nil
}

// play starts a clip, and returns a function that waits for it and reports whether all was sent.
func (s *speaker) play(ctx context.Context, clip speech.Clip) func() bool {
	ctx, cancel := context.WithTimeout(ctx, clip.Length()+playSlack)
	result := s.player.Play(ctx, clip)
	return sync.OnceValue(func() bool {
		defer cancel()
		return <-result == nil
	})
}

func (s *speaker) fail(cause error) error {
	s.failures++
	if s.failures == mostFailures {
		return speechFault(cause)
	}
	s.log.Warn("the narrator skips a line", "cause", cause)
	return nil
}
