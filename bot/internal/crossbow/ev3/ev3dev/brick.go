// Package ev3dev drives the brick that this program runs on, through sysfs.
package ev3dev

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"arbalest/bot/internal/crossbow/ev3"
	"arbalest/bot/internal/task"
)

const (
	sampleEvery = 10 * time.Millisecond // as often as the kernel does
	scanEvery   = 250 * time.Millisecond
)

// brick keeps Exchange quick by using goroutines for slow outputs, and for sampling the
// buttons so that no press is missed.
type brick struct {
	system  System
	ports   ev3.Ports
	lamp    chan ev3.Colour
	screen  chan ev3.Screen
	tone    chan ev3.Tone
	stop    context.CancelFunc
	workers sync.WaitGroup

	mu      sync.Mutex
	devices devices
	move    button
	trigger button
}

// Opener opens the brick behind a System.
func Opener(system System) ev3.Opener {
	return func(_ context.Context, ports ev3.Ports) (ev3.Brick, error) {
		if _, err := system.List(Sensors); err != nil {
			return nil, fmt.Errorf("%w; --brick ev3dev works only on a brick that runs ev3dev and has a sensor plugged in", err)
		}
		b := &brick{
			system: system, ports: ports, devices: scan(system),
			lamp: make(chan ev3.Colour, 1), screen: make(chan ev3.Screen, 1), tone: make(chan ev3.Tone, 1),
		}
		b.sample()
		b.start()
		if _, err := b.Exchange(ev3.Orders{Stop: true}); err != nil {
			return nil, errors.Join(err, b.Close())
		}
		return b, nil
	}
}

// start starts the workers. Their errors are ignored: the lamp is ordered again until it reads
// right, the screen is redrawn regularly, and a game can do without tones.
func (b *brick) start() {
	ctx, stop := context.WithCancel(context.Background())
	b.stop = stop
	b.workers.Go(func() { every(ctx, sampleEvery, b.sample) })
	b.workers.Go(func() { every(ctx, scanEvery, b.rescan) })
	b.workers.Go(func() { each(b.lamp, b.setLamp) })
	b.workers.Go(func() { each(b.screen, b.draw) })
	b.workers.Go(func() { each(b.tone, func(tone ev3.Tone) error { return b.system.Beep(ctx, tone) }) })
}

func (b *brick) Exchange(orders ev3.Orders) (ev3.Reading, error) {
	if err := b.drive(orders); err != nil {
		return ev3.Reading{}, err
	}
	if orders.Lamp != "" {
		task.SendLatest(b.lamp, orders.Lamp)
	}
	if orders.Screen != nil {
		task.SendLatest(b.screen, *orders.Screen)
	}
	if orders.Tone.Hertz != 0 {
		task.SendLatest(b.tone, orders.Tone)
	}
	return b.read(), nil
}

func (b *brick) Close() error {
	err := b.drive(ev3.Orders{Stop: true})
	close(b.lamp)
	close(b.screen)
	close(b.tone)
	b.stop()
	b.workers.Wait()
	return err
}

func (b *brick) rescan() {
	found := scan(b.system)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.devices = found
}

// part finds a part's device. If the right kind is not in its port, it returns the zero device.
func (b *brick) part(part ev3.Part) device {
	b.mu.Lock()
	defer b.mu.Unlock()
	if d := b.devices[b.ports.Of(part)]; d.kind == part.Device() {
		return d
	}
	return device{}
}

func every(ctx context.Context, period time.Duration, do func()) {
	ticks := time.Tick(period)
	for task.Wait(ctx, ticks) == nil {
		do()
	}
}

func each[T any](jobs <-chan T, do func(T) error) {
	for job := range jobs {
		_ = do(job)
	}
}
