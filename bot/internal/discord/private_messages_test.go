package discord

import (
	"context"
	"log/slog"
	"testing"

	"golang.org/x/sync/semaphore"

	"arbalest/persistence/id"
)

func TestPrivateMessagesAreBoundedAndLeaveNothingBehind(t *testing.T) {
	var kept privateMessages
	message := func(n int) *privateMessage {
		return &privateMessage{id: id.Message(n), match: matchKey{guild: id.Guild(n / 2)}}
	}
	for n := range mostPrivateMessages {
		if !kept.add(message(n)) {
			t.Fatalf("message %d found no room", n)
		}
	}
	if kept.add(message(mostPrivateMessages)) {
		t.Error("a message was kept past the limit")
	}
	for _, m := range kept.all() {
		kept.remove(m)
	}
	if len(kept.byID) > 0 || len(kept.byMatch) > 0 {
		t.Errorf("%d messages and %d matches are left", len(kept.byID), len(kept.byMatch))
	}
}

func TestControlsAreRefreshedAfterAPressThatGaveUpWaitingForThem(t *testing.T) {
	b := &Bot{staleControls: newCoalescer[matchKey](slog.Default(), nil)}
	controls := &privateMessage{id: 1, lock: semaphore.NewWeighted(1)}
	b.privateMessages.add(controls)
	ctx, giveUp := context.WithCancel(t.Context())
	giveUp()
	release := b.holdPressed(ctx, &Request{Pressed: &PressedMessage{ID: controls.id}})
	if !b.staleControls.idle() {
		t.Error("the controls were marked while the press was being answered")
	}
	release()
	if b.staleControls.idle() {
		t.Error("the controls were not marked")
	}
}
