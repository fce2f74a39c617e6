package text

import (
	"cmp"

	"arbalest/bot/internal/wire"
)

// Pose says what a crossbow is doing, or what is wrong with it.
func (p *Printer) Pose(pose wire.Pose) string {
	switch {
	case pose.Fault != "":
		return p.fault(pose.Fault)
	case pose.Facing != 0 && pose.Doing != wire.Calibrating && pose.Doing != wire.Introduction:
		return p.Say("crossbow.facing."+string(pose.Doing), "Room", Room(pose.Facing))
	default:
		return p.Say("crossbow.doing." + string(cmp.Or(pose.Doing, wire.Calibrating)))
	}
}

func (p *Printer) fault(fault wire.Fault) string {
	switch fault {
	case wire.NoBrick, wire.NoGyro, wire.NoMove, wire.NoTrigger, wire.NoLamp, wire.NoMotor,
		wire.GyroRestless, wire.GyroFrozen, wire.MotorJammed:
		return p.Say("crossbow.fault." + string(fault))
	default: // from a newer bridge
		return p.Say("crossbow.fault.other")
	}
}
