package playground

import (
	"cmp"
	"context"
	"net/http"
	"path"
	"slices"
	"time"
)

// Fault spoils the bot's next matching REST requests.
type Fault struct {
	Method string // any, if empty
	Path   string // a path.Match pattern such as "/channels/*/messages/*"; any, if empty
	Times  int    // one, if zero

	Delay      time.Duration // real time for which the request is held first
	Status     int           // if zero, the request is then served as usual
	Code       int           // Discord's JSON error code
	RetryAfter time.Duration // with status 429
}

// Inject queues a fault. A request meets only the oldest fault that matches it.
func (s *Server) Inject(f Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f.Times = cmp.Or(f.Times, 1)
	s.faults = append(s.faults, &f)
}

func (f *Fault) matches(r Request) bool {
	matched, _ := path.Match(f.Path, r.Path) // a malformed pattern matches nothing
	return (matched || f.Path == "") && (f.Method == r.Method || f.Method == "")
}

func (s *Server) takeFault(r Request) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.faults, func(f *Fault) bool { return f.matches(r) })
	if i < 0 {
		return Fault{}
	}
	f := s.faults[i]
	if f.Times--; f.Times <= 0 {
		s.faults = slices.Delete(s.faults, i, i+1)
	}
	return *f
}

// strike waits out the delay and returns the failure, if there is to be one.
func (f Fault) strike(ctx context.Context) *Refusal {
	if f.Delay > 0 {
		select {
		case <-time.After(f.Delay):
		case <-ctx.Done():
			return abandoned
		}
	}
	if f.Status == 0 {
		return nil
	}
	return refusal(f.Status, f.Code, http.StatusText(f.Status)).retryIn(f.RetryAfter)
}
