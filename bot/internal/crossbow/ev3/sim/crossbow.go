// Package sim simulates the LEGO crossbow. A Crossbow holds the parts, with methods to operate
// and to observe them. A Brick runs real direct commands on a Crossbow.
package sim

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"arbalest/bot/internal/crossbow/ev3"
	"arbalest/bot/internal/task"
)

// Crossbow is the simulated parts. It is safe for concurrent use.
type Crossbow struct {
	mu      sync.Mutex
	changed broadcast // the Snapshot may have changed
	read    broadcast // a sensor was read
	plugs   map[ev3.Part]*plug
	plugged int // how often anything was plugged in
	gyro    gyro
	buttons map[ev3.Part]*button
	motor   motor
	screen  []string
	tone    ev3.Tone
	tones   int

	statusLine bool
}

// NewCrossbow has every part ready in the given port.
func NewCrossbow(ports ev3.Ports) *Crossbow {
	c := &Crossbow{
		plugs:   map[ev3.Part]*plug{},
		buttons: map[ev3.Part]*button{ev3.Move: {}, ev3.Trigger: {}},
		screen:  menu,
	}
	for _, part := range ev3.Parts() {
		c.plug(part, ports.Of(part), time.Time{})
	}
	return c
}

// Snapshot is what a bystander sees and hears.
type Snapshot struct {
	Heading     int // 0 to 359, clockwise from where the crossbow first lay
	MoveDown    bool
	TriggerDown bool
	Lamp        ev3.Colour // empty when unplugged
	Screen      []string   // the lines with text on them, from the title down
	StatusLine  bool       // the firmware's own line at the top of the screen is on
	Motor       ev3.MotorState
	MotorDriven bool     // it is running, or held on its target
	Shots       int      // how often the motor has left its place of rest
	Tone        ev3.Tone // the latest
	Tones       int      // how many so far
	GyroResets  int      // changes of the gyro's mode, each of which zeroed it
}

// Shows reports whether the screen has the text, wherever its lines break.
func (s Snapshot) Shows(text string) bool { return strings.Contains(strings.Join(s.Screen, " "), text) }

func (c *Crossbow) Snapshot() Snapshot {
	snapshot, _ := c.snapshotAndNextChange()
	return snapshot
}

func (c *Crossbow) snapshotAndNextChange() (Snapshot, <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return Snapshot{
		Heading:  (c.gyro.heading%360 + 360) % 360,
		MoveDown: c.buttons[ev3.Move].down, TriggerDown: c.buttons[ev3.Trigger].down,
		Lamp: c.lamp(), Screen: slices.Clone(c.screen), StatusLine: c.statusLine,
		Motor: c.motor.state(), MotorDriven: c.motor.driven || c.motor.held, Shots: c.motor.shots,
		Tone: c.tone, Tones: c.tones, GyroResets: c.gyro.resets,
	}, c.changed.next()
}

// Watch yields the current Snapshot, and then the latest one after each change, until ctx ends. A
// slow caller misses some changes, and never blocks the simulation.
func (c *Crossbow) Watch(ctx context.Context) iter.Seq[Snapshot] {
	return func(yield func(Snapshot) bool) {
		for {
			snapshot, changed := c.snapshotAndNextChange()
			if !yield(snapshot) || task.Wait(ctx, changed) != nil {
				return
			}
		}
	}
}

// Wait returns the first Snapshot for which wanted is true. If ctx ends first, the error describes the last Snapshot.
func (c *Crossbow) Wait(ctx context.Context, wanted func(Snapshot) bool) (Snapshot, error) {
	var last Snapshot
	for last = range c.Watch(ctx) {
		if wanted(last) {
			return last, nil
		}
	}
	return last, fmt.Errorf("%w while the crossbow showed %+v", ctx.Err(), last)
}

// change runs edit under the lock, and then wakes the callers of Watch.
func (c *Crossbow) change(edit func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	edit()
	c.changed.fire()
}

// broadcast wakes every goroutine that is waiting for it. Its owner's lock guards it.
type broadcast struct{ fired chan struct{} }

func (s *broadcast) next() <-chan struct{} {
	if s.fired == nil {
		s.fired = make(chan struct{})
	}
	return s.fired
}

func (s *broadcast) fire() {
	if s.fired != nil {
		close(s.fired)
		s.fired = nil
	}
}
