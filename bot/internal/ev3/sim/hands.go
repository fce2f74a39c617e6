package sim

import (
	"context"
	"time"

	"arbalest/bot/internal/ev3"
)

// TurnTo points the crossbow, by the shorter way, at a heading in degrees
// clockwise from where it first lay.
func (c *Crossbow) TurnTo(heading int) {
	c.change(func() { c.gyro.heading += ((heading-c.gyro.heading)%360+540)%360 - 180 })
}

// Press holds down ev3.Move or ev3.Trigger.
func (c *Crossbow) Press(button ev3.Part) { c.change(func() { c.buttons[button].set(true) }) }

func (c *Crossbow) Release(button ev3.Part) { c.change(func() { c.buttons[button].set(false) }) }

// Click is a short press that returns once a bridge has dealt with it, so that
// the next turn or click cannot land in the same poll.
func (c *Crossbow) Click(ctx context.Context, button ev3.Part) error {
	c.Press(button)
	err := c.awaitReads(ctx, button, 1)
	c.Release(button)
	if err != nil {
		return err
	}
	// Each second read shows that the first one's result was handed on.
	if err := c.awaitReads(ctx, button, 2); err != nil {
		return err
	}
	return c.awaitReads(ctx, ev3.Gyro, 2)
}

func (c *Crossbow) awaitReads(ctx context.Context, part ev3.Part, more int) error {
	reads, read := c.reads(part)
	for enough := reads + more; reads < enough; reads, read = c.reads(part) {
		if err := await(ctx, read); err != nil {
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

// Jam holds the motor still, or lets it go on.
func (c *Crossbow) Jam(jammed bool) {
	c.change(func() {
		c.motor.jam(jammed)
		c.awaitMotor()
	})
}

// menu is what the firmware shows when it has the screen.
var menu = []string{"EV3", "Run Recent"}

// PaintMenu does what any button of the brick itself does to the screen.
func (c *Crossbow) PaintMenu() { c.change(func() { c.screen = menu }) }
