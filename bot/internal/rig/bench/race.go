package main

import (
	"context"
	"errors"

	"arbalest/bot/internal/rig/bench/standin"
	"arbalest/bot/internal/task"
)

// turn is one bot's share of one round.
type turn struct {
	standin.Tally
	cpu
}

func (t turn) rate() float64      { return float64(t.Spins) / t.Took.Seconds() }
func (t turn) p99() float64       { return t.P99() }
func (t turn) kilobytes() float64 { return float64(t.Bytes) / 1000 / float64(t.Spins) }
func (t turn) refused() float64   { return float64(t.Refused) }

func (t turn) botMicros() float64      { return t.bot * 1e6 / float64(t.Spins) }
func (t turn) databaseMicros() float64 { return t.database * 1e6 / float64(t.Spins) }
func (t turn) loadMicros() float64     { return t.load * 1e6 / float64(t.Spins) }

// turns is a bot's, in the order of the rounds.
type turns []turn

func (ts turns) of(figure func(turn) float64) (s samples) {
	for _, t := range ts {
		s = append(s, figure(t))
	}
	return s
}

// Enough spins for Node to have compiled its hot paths.
const warmUp = 3000

// race starts all the entries and gives them the load in turn, so that a slow minute slows them alike.
// Each is first warmed up.
func (l *lab) race(ctx context.Context, entries []entry, load standin.Load) ([]turns, error) {
	var field []*contestant
	for _, e := range entries {
		c, err := l.start(ctx, e)
		if err == nil {
			_, err = c.play(standin.Load{For: l.For, Spins: warmUp / l.Shrink, InFlight: l.InFlight})
		}
		if err != nil {
			return nil, err
		}
		field = append(field, c)
	}
	results := make([]turns, len(field))
	for range l.Rounds {
		for i, c := range field {
			t, err := l.take(c, load)
			if err != nil {
				return nil, err
			}
			results[i] = append(results[i], t)
		}
	}
	return results, together(field, func(c *contestant) error { return c.finish(ctx) })
}

func (l *lab) take(c *contestant, load standin.Load) (turn, error) {
	before, beforeErr := l.cpu(c)
	tally, err := c.play(load)
	after, afterErr := l.cpu(c)
	if err == nil && tally.Spins == 0 {
		err = errors.New(string(c.kind) + " showed no spin at all")
	}
	used := cpu{bot: after.bot - before.bot, database: after.database - before.database, load: after.load - before.load}
	return turn{tally, used}, errors.Join(beforeErr, err, afterErr)
}

// together is for work that is not being timed.
func together[Item any](items []Item, do func(Item) error) error {
	return task.Each(items, len(items), do)
}
