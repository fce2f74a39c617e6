package sim_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"arbalest/bot/internal/crossbow/ev3"
	"arbalest/bot/internal/crossbow/ev3/direct"
	"arbalest/bot/internal/crossbow/ev3/sim"
)

// Modes that the firmware knows and the bridge never asks for.
const (
	keepMode = -1
	gyroRate = 1
)

// bench is a brick that a test talks to in raw commands.
type bench struct {
	*sim.Brick
	t *testing.T
}

func newBench(t *testing.T) bench {
	t.Helper()
	return bench{Brick: sim.New(ev3.DefaultPorts(), 0), t: t}
}

func (b bench) send(frame []byte) []byte {
	b.t.Helper()
	reply, err := b.Run(b.t.Context(), frame)
	if err != nil {
		b.t.Fatal(err)
	}
	return reply
}

// run gives a zero reply for silence.
func (b bench) run(globals int, code ...direct.Instruction) direct.Reply {
	b.t.Helper()
	reply, _ := direct.DecodeReply(b.send(direct.Command{Globals: globals, Code: code}.Encode()))
	return reply
}

func (b bench) tap(button ev3.Part, times int) {
	for range times {
		b.Press(button)
		b.Release(button)
		time.Sleep(20 * time.Millisecond)
	}
}

func TestAnEmptyCommandHangsTheBrickUntilItRestarts(t *testing.T) {
	b := newBench(t)
	if status := b.run(0).Status; status != direct.Error {
		t.Errorf("the empty command got %02x", status)
	}
	if reply := b.run(0, direct.Do(direct.Nop)); reply.Status != 0 {
		t.Errorf("the next command got %+v", reply)
	}
	b.SwitchOn()
	if status := b.run(0, direct.Do(direct.Nop)).Status; status != direct.OK {
		t.Errorf("after a restart: %02x", status)
	}
}

func TestGlobalsKeepEarlierResults(t *testing.T) {
	b := newBench(t)
	b.run(4, direct.Do(direct.Copy32, 1234).Into(0))
	if got := b.run(4, direct.Do(direct.Nop)).Globals.Int(0); got != 1234 {
		t.Errorf("got %d", got)
	}
}

func TestNothingOfAnInvalidCommandRuns(t *testing.T) {
	for name, bad := range map[string]direct.Instruction{
		"unknown subcode":  direct.Do(0x9907),
		"misaligned":       direct.Do(direct.Copy32, 1).Into(2),
		"past the globals": direct.Do(direct.Copy32, 1).Into(8),
		"cut short":        direct.Do(direct.PlayTone, 1),
	} {
		b := newBench(t)
		if reply := b.run(8, direct.Do(direct.PlayTone, 50, 440, 10), bad); reply.Status != direct.Error || len(reply.Globals) != 8 || b.Snapshot().Tones != 0 {
			t.Errorf("%s: got %+v and %d tones", name, reply, b.Snapshot().Tones)
		}
	}
}

func TestTheGyroLocksInItsAngleAndRateMode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		for _, mode := range []int{direct.GyroAngleAndRate, direct.GyroAngle} {
			b.run(4, direct.Do(direct.ReadRaw, 0, 0, direct.KeepType, mode, 1).Into(0))
		}
		if mode := b.run(2, direct.Do(direct.TypeAndMode, 0, 0).Into(0, 1)).Globals[1]; mode != direct.GyroAngleAndRate {
			t.Errorf("it left for mode %d", mode)
		}
	})
}

func TestAChangeOfModeZeroesTheGyro(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		b.TurnTo(90)
		read := func(mode int) direct.Instruction { return direct.Do(direct.ReadRaw, 0, 0, 0, mode, 1).Into(0) }
		if angle := b.run(4, read(gyroRate), read(direct.GyroAngle)).Globals.Int(0); angle != 0 || b.Snapshot().GyroResets != 2 {
			t.Errorf("angle %d after %d resets", angle, b.Snapshot().GyroResets)
		}
	})
}

func TestABusySensorIgnoresAChangeOfMode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		reply := b.run(1, direct.Do(direct.PeekPercent, 0, 3, 0, 1).Into(0), direct.Do(direct.PeekPercent, 0, 3, 0, 0).Into(0))
		if lamp := b.Snapshot().Lamp; lamp != ev3.Blue || reply.Globals[0] != 0x80 {
			t.Errorf("blue then red gave %s and the value %02x", lamp, reply.Globals[0])
		}
	})
}

func TestNamingAWrongTypeRelabelsThePort(t *testing.T) {
	b := newBench(t)
	reply := b.run(6, direct.Do(direct.Peek, 0, 3, direct.Gyro, keepMode).Into(0), direct.Do(direct.TypeAndMode, 0, 3).Into(4, 5))
	if reply.Globals[4] != direct.Gyro {
		t.Errorf("the colour sensor has type %d", reply.Globals[4])
	}
}

func TestWaitingForAJammedMotorHoldsUpEvenAStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		b.Jam(true)
		go b.run(0, direct.Do(direct.StepMotor, 0, 1, 50, 0, 90, 0, 1), direct.Do(direct.AwaitMotor, 0, 1))
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		stop := direct.Do(direct.StopMotor, 0, 1, 0)
		if _, err := b.Run(ctx, direct.Command{Code: []direct.Instruction{stop}}.Encode()); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("the stop got %v", err)
		}
		b.Jam(false)
		b.run(0, stop)
		if motor := b.Snapshot().Motor; motor.Running || motor.Position < 90 {
			t.Errorf("the motor is at %+v", b.Snapshot().Motor)
		}
	})
}

func TestStepsAreCountedOnFromTheRegulatorsOwnCountUntilItIsReset(t *testing.T) {
	step := direct.Do(direct.StepMotor, 0, 1, 50, 0, 180, 0, 1)
	for want, code := range map[int][]direct.Instruction{180: {step}, 90: {direct.Do(direct.ResetRegulator, 0, 1), step}} {
		synctest.Test(t, func(t *testing.T) {
			b := newBench(t)
			b.TurnByHand(-90)
			b.run(0, code...)
			time.Sleep(time.Second)
			if got := b.Snapshot().Motor.Position; got != want {
				t.Errorf("it stopped at %d, want %d", got, want)
			}
		})
	}
}

func TestAMotorIsHeldThroughAResetOfItsRegulator(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		b.run(0, direct.Do(direct.StepMotor, 0, 1, 50, 0, 180, 0, 1))
		time.Sleep(time.Second)
		if b.run(0, direct.Do(direct.ResetRegulator, 0, 1)); !b.Snapshot().MotorDriven {
			t.Error("it was left to coast")
		}
	})
}

func TestABrickWithNoCommandsSwitchesItselfOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		time.Sleep(31 * time.Minute)
		if _, err := b.Run(t.Context(), direct.Command{Code: []direct.Instruction{direct.Do(direct.Nop)}}.Encode()); !errors.Is(err, sim.ErrOff) {
			t.Errorf("got %v", err)
		}
	})
}

func TestTextBeyondASCIIIsDrawnAsBlanks(t *testing.T) {
	b := newBench(t)
	b.run(0, direct.Do(direct.DrawText, 1, 0, 0).WithText("aЖb"), direct.Do(direct.ShowDrawing))
	if !b.Snapshot().Shows("a  b") {
		t.Errorf("got %q", b.Snapshot().Screen)
	}
}

func FuzzAnyCommandGetsAWellFormedReplyOrNone(f *testing.F) {
	for _, in := range []direct.Instruction{
		direct.Do(direct.ListTypes, 4).Into(0, 4), direct.Do(direct.ReadRaw, 0, 0, 0, 3, 2).Into(0, 4),
		direct.Do(direct.StepMotor, 0, 1, 50, 0, 90, 0, 1), direct.Do(direct.DrawText, 1, 0, 0).WithText("hi"),
	} {
		f.Add(direct.Command{Globals: 8, Code: []direct.Instruction{in}}.Encode()[2:])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			reply, _ := newBench(t).Run(ctx, append([]byte{byte(len(body)), byte(len(body) >> 8)}, body...))
			if _, err := direct.DecodeReply(reply); reply != nil && err != nil {
				t.Errorf("% x: %v", reply, err)
			}
		})
	})
}
