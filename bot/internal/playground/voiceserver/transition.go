package voiceserver

import (
	"math"
	"time"
)

const transitionLimit = 2 * time.Second

// transition is executed when everyone is ready, or when time is up.
type transition struct {
	id      uint16
	waiting []*member
}

func (a *arbiter) await(members []*member) (id uint16) {
	a.lastTransition = a.lastTransition%math.MaxUint16 + 1 // never 0, which means at once
	t := &transition{a.lastTransition, members}
	a.transition = t
	a.room.server.after(transitionLimit, func() {
		if a.transition == t {
			a.execute()
		}
	})
	return t.id
}

func (a *arbiter) stopAwaiting(m *member) {
	if t := a.transition; t != nil {
		if t.waiting = without(t.waiting, m); len(t.waiting) == 0 {
			a.execute()
		}
	}
}

func (a *arbiter) execute() {
	tell(a.committers(), jsonMessage(opExecuteTransition, fields{"transition_id": a.transition.id}))
	a.transition, a.passthrough = nil, a.version == 0
	a.decide()
}

func (a *arbiter) dissolve(version int) {
	a.version, a.epoch = version, 0
	a.leaves, a.proposals, a.bids, a.transition = nil, nil, nil, nil
}

// recreate makes everyone pending again.
func (a *arbiter) recreate() {
	upgrade := a.version == 0
	a.dissolve(1)
	tell(a.room.members, jsonMessage(opPrepareEpoch, fields{"protocol_version": 1, "epoch": 1}))
	if upgrade { // those who came since the downgrade have not had it
		tell(a.room.members, message{opExternalSender, a.authority.Sender().Bytes()})
	}
	if len(a.room.members) == 1 {
		tell(a.room.members, jsonMessage(opPrepareTransition, fields{"protocol_version": 1, "transition_id": 0}))
		a.passthrough = false
	}
}

func (a *arbiter) downgrade() {
	a.dissolve(0)
	a.passthrough = true
	tell(a.room.members, jsonMessage(opPrepareTransition, fields{"protocol_version": 0, "transition_id": a.await(a.room.members)}))
}
