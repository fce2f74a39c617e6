// Package task is the plumbing that goroutines share: sleeping, waiting, retrying,
// surviving a panic, growing a stack, and merging repeated requests for the same job.
package task

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/errgroup"
)

// Sleep waits for a duration. It returns the error of ctx if ctx ends first.
func Sleep(ctx context.Context, duration time.Duration) error { return Wait(ctx, time.After(duration)) }

// Wait receives once from a channel, such as a Signal or a ticker's. It returns the error of ctx if ctx has ended.
func Wait[T any](ctx context.Context, event <-chan T) error {
	select {
	case <-event:
	case <-ctx.Done():
	}
	return ctx.Err()
}

// CatchPanic runs do, and turns a panic into an error that includes the stack.
func CatchPanic(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return do()
}

// Each calls do for every item, with at most limit calls at a time, and returns the first error.
func Each[Item any](items []Item, limit int, do func(Item) error) error {
	var group errgroup.Group
	group.SetLimit(limit)
	for _, item := range items {
		group.Go(func() error { return do(item) })
	}
	return group.Wait()
}

// Signal wakes one goroutine, which receives from it. Raising it several times before that counts as once.
type Signal chan struct{}

func NewSignal() Signal { return make(Signal, 1) }

// Raise never blocks.
func (s Signal) Raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// Backoff gives the waits between the attempts of one retry loop. Reset it after a success.
type Backoff = backoff.ExponentialBackOff

// NewBackoff doubles its waits from first to longest. Each wait varies by a quarter
// either way, so that clients which failed together do not all retry together.
func NewBackoff(first, longest time.Duration) *Backoff {
	return &Backoff{InitialInterval: first, MaxInterval: longest, Multiplier: 2, RandomizationFactor: 0.25}
}

// SendLatest replaces any value that is waiting in the channel. It never blocks, provided that
// the channel has a capacity of 1 and only one sender at a time.
func SendLatest[T any](channel chan T, latest T) {
	DropWaiting(channel)
	channel <- latest
}

// DropWaiting removes one value from the channel, if one is waiting.
func DropWaiting[T any](channel chan T) {
	select {
	case <-channel:
	default:
	}
}
