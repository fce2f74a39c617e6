package controller

import (
	"math"
	"time"
)

const (
	sectorWidth = 120
	hysteresis  = 8 // degrees past a border before the tunnel changes

	maxDrift = 3 // degrees a second; anything faster is a turn
	wobble   = 2 // degrees by which rounding and jitter bend a steady drift

	// Hands can be steady for a while too, so it takes longer to trust a rest in mid-game.
	restTime     = 5 * time.Second
	restlessTime = 10 * time.Second
	frozenTime   = 20 * time.Second
)

// compass makes a heading of the gyro's angle. Whenever the angle has followed
// a gentle straight line for long enough, the crossbow was at rest: the line's
// slope is the drift, and the heading is what it was when the line began.
type compass struct {
	calibration time.Duration
	began, last time.Time // the first reading and the latest
	angle       int       // as last read
	turned      int       // the angle without its 16-bit wrap

	ready      bool
	heading    float64
	sector     int
	rest       rest
	drift      float64
	driftBasis time.Duration // the length of the rest that gave the drift

	stuckAt  int
	stuckFor time.Duration // spent steering while the angle stayed at stuckAt
}

// rest is a run of readings that one straight line fits.
type rest struct {
	since     time.Time
	turned    int
	heading   float64
	low, high float64 // the slopes that fit so far
}

func (c *compass) restart() { *c = compass{calibration: c.calibration} }

func (c *compass) read(now time.Time, angle int, steering bool) {
	if c.began.IsZero() {
		c.began, c.last, c.angle = now, now, angle
		c.beginRest()
	}
	step, passed := int(int16(angle-c.angle)), now.Sub(c.last)
	c.last, c.angle, c.turned = now, angle, c.turned+step
	if c.ready {
		c.heading += float64(step) - c.drift*passed.Seconds()
	}
	c.followRest()

	if off := math.Remainder(c.heading-float64(c.sector*sectorWidth), 360); math.Abs(off) > sectorWidth/2+hysteresis {
		c.sector = (c.degrees() + sectorWidth/2) % 360 / sectorWidth
	}
	if !isJitter(c.turned - c.stuckAt) {
		c.stuckAt, c.stuckFor = c.turned, 0
	} else if steering {
		c.stuckFor += passed
	}
}

func (c *compass) beginRest() {
	c.rest = rest{since: c.last, turned: c.turned, heading: c.heading, low: -maxDrift, high: maxDrift}
}

func (c *compass) followRest() {
	length, moved := c.last.Sub(c.rest.since), c.turned-c.rest.turned
	if length <= 0 {
		return
	}
	c.rest.low = max(c.rest.low, float64(moved-wobble)/length.Seconds())
	c.rest.high = min(c.rest.high, float64(moved+wobble)/length.Seconds())
	if c.rest.low > c.rest.high {
		c.beginRest()
		return
	}
	if c.ready && length < restTime || length < c.calibration {
		return
	}
	c.ready, c.heading = true, c.rest.heading
	// Whole degrees make a short rest a poor measure, so it only overrules what it disproves.
	if length > c.driftBasis || c.drift < c.rest.low || c.drift > c.rest.high {
		c.drift, c.driftBasis = float64(moved)/length.Seconds(), length
		if isJitter(moved) {
			c.drift = 0
		}
	}
}

func isJitter(degrees int) bool { return degrees >= -1 && degrees <= 1 }

// centre makes straight ahead the middle of the first tunnel's sector.
func (c *compass) centre() { c.heading, c.rest.heading, c.sector = 0, 0, 0 }

func (c *compass) degrees() int { return (int(math.Round(c.heading))%360 + 360) % 360 }

func (c *compass) restless() bool {
	return !c.ready && c.last.Sub(c.began) > c.calibration+restlessTime
}

func (c *compass) frozen() bool { return c.stuckFor > frozenTime }
