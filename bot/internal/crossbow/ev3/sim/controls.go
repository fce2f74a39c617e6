package sim

import (
	"context"
	"slices"
	"time"

	"arbalest/bot/internal/crossbow/ev3"
	"arbalest/bot/internal/task"
)

// TurnTo points the crossbow, by the shorter way, at a heading in degrees
// clockwise from where it first lay.
func (c *Crossbow) TurnTo(heading int) {
	c.change(func() { c.gyro.heading += ((heading-c.gyro.heading)%360+540)%360 - 180 })
}

// Press holds down ev3.Move or ev3.Trigger.
func (c *Crossbow) Press(button ev3.Part) { c.change(func() { c.buttons[button].set(true) }) }

func (c *Crossbow) Release(button ev3.Part) { c.change(func() { c.buttons[button].set(false) }) }

// Click presses a button until a bridge has read it once, so that even a slow machine never takes it for a hold. It
// returns after the bridge has handled the click, so that the next turn or click cannot arrive in the same poll.
func (c *Crossbow) Click(ctx context.Context, button ev3.Part) error {
	defer c.Release(button) // if no bridge has read it
	c.change(func() {
		c.buttons[button].set(true)
		c.buttons[button].clicked = true
	})
	if err := c.awaitReads(ctx, button, 1); err != nil {
		return err
	}
	return c.awaitBridge(ctx, button)
}

// Hold keeps buttons down until a bridge has seen them down for at least length. It returns
// after the bridge has handled their release.
func (c *Crossbow) Hold(ctx context.Context, length time.Duration, buttons ...ev3.Part) error {
	for _, button := range buttons {
		c.Press(button)
	}
	if c.awaitBridge(ctx, buttons...) == nil && task.Sleep(ctx, length) == nil {
		_ = c.awaitBridge(ctx, buttons...) // if ctx ends, the last wait returns its error
	}
	for _, button := range buttons {
		c.Release(button)
	}
	return c.awaitBridge(ctx, buttons...)
}

// awaitBridge returns once a bridge has dealt with the buttons as they are now.
func (c *Crossbow) awaitBridge(ctx context.Context, buttons ...ev3.Part) error {
	for _, part := range slices.Concat(buttons, []ev3.Part{ev3.Gyro}) {
		// The second read proves that the bridge has handled the result of the first.
		if err := c.awaitReads(ctx, part, 2); err != nil {
			return err
		}
	}
	return nil
}

func (c *Crossbow) awaitReads(ctx context.Context, part ev3.Part, more int) error {
	reads, read := c.reads(part)
	for enough := reads + more; reads < enough; reads, read = c.reads(part) {
		if err := task.Wait(ctx, read); err != nil {
			return err
		}
	}
	return nil
}

func (c *Crossbow) reads(part ev3.Part) (int, <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.plugs[part].reads, c.read.next()
}

// Unplug pulls a part's cable.
func (c *Crossbow) Unplug(part ev3.Part) { c.Plug(part, 0) }

// Plug moves a part's cable to a free port, or out of its own and in again.
// The part starts afresh, and takes a moment to be recognised.
func (c *Crossbow) Plug(part ev3.Part, port ev3.Port) {
	c.change(func() { c.plug(part, port, time.Now().Add(identifyTime)) })
}

// Drift makes the gyro's angle creep from now on.
func (c *Crossbow) Drift(degreesPerSecond float64) {
	c.change(func() { c.gyro.setDrift(degreesPerSecond) })
}

// FreezeGyro makes the gyro read 0, and sometimes -1, until it is plugged in again.
func (c *Crossbow) FreezeGyro() { c.change(func() { c.gyro.frozen = true }) }

// StallGyro makes the gyro give no value for a time.
func (c *Crossbow) StallGyro(length time.Duration) {
	c.change(func() { c.plugs[ev3.Gyro].busyUntil = time.Now().Add(length) })
}

// SampleOnEdge makes the brick count a button's next press or release twice, as it does when a sample falls halfway through.
func (c *Crossbow) SampleOnEdge(button ev3.Part) {
	c.change(func() {
		c.buttons[button].sample()
		c.buttons[button].twice = true
	})
}

// UseNXT replaces a button with the touch sensor of the older NXT sets.
func (c *Crossbow) UseNXT(button ev3.Part) {
	c.change(func() {
		c.plug(button, c.plugs[button].port, time.Time{})
		c.plugs[button].nxt = true
	})
}

// menu is what the firmware shows when it has the screen.
var menu = []string{"EV3", "Run Recent"}

// PaintMenu overwrites the screen with the menu, as pressing any of the brick's own buttons does.
func (c *Crossbow) PaintMenu() { c.change(func() { c.screen = menu }) }
