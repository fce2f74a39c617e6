package direct

import "arbalest/bot/internal/crossbow/ev3"

// Op is an opcode, with its subcode in the low byte if it takes one.
type Op uint16

const (
	Nop            Op = 0x01
	Copy32         Op = 0x3a
	KeepAlive      Op = 0x90
	ListTypes      Op = 0x98
	PeekPercent    Op = 0x9a
	Peek           Op = 0x9d
	WriteSensor    Op = 0x9f
	ResetRegulator Op = 0xa2 // zeroes the count that StepMotor starts from, and not the position
	StopMotor      Op = 0xa3
	MotorBusy      Op = 0xa9
	AwaitMotor     Op = 0xaa
	StepMotor      Op = 0xae
	MotorCount     Op = 0xb3
	BatteryVolts   Op = 0x8101
	BatteryAmps    Op = 0x8102
	BatteryLevel   Op = 0x8112
	BrickLight     Op = 0x821b
	ShowDrawing    Op = 0x8400
	DrawText       Op = 0x8405
	SelectFont     Op = 0x8411
	StatusLine     Op = 0x8412
	FillWindow     Op = 0x8413
	PlayTone       Op = 0x9401
	PlayFile       Op = 0x9402
	TypeAndMode    Op = 0x9905
	Releases       Op = 0x9919 // LEGO's GET_CHANGES
	ClearCounts    Op = 0x991a
	ReadPercent    Op = 0x991b
	ReadRaw        Op = 0x991c
	ReadUnits      Op = 0x991d
	Presses        Op = 0x991f // LEGO's GET_BUMPS
)

// signatures has a letter for each parameter: n is a number, t a text, 1 and 4
// a result of that many bytes, and L a list of as many bytes as the number
// before it. A star repeats the next letter as often as the number before it.
var signatures = map[Op]string{
	Nop: "", Copy32: "n4", KeepAlive: "1",
	BatteryVolts: "4", BatteryAmps: "4", BatteryLevel: "1", BrickLight: "n",
	ShowDrawing: "", DrawText: "nnnt", SelectFont: "n", StatusLine: "n", FillWindow: "nnn",
	PlayTone: "nnn", PlayFile: "nt",
	ListTypes: "nL1", TypeAndMode: "nn11", WriteSensor: "nnn*n",
	Peek: "nnnn4", PeekPercent: "nnnn1",
	ReadPercent: "nnnnn*1", ReadRaw: "nnnnn*4", ReadUnits: "nnnnn*4",
	Presses: "nn4", Releases: "nn4", ClearCounts: "nn",
	ResetRegulator: "nn", StopMotor: "nnn", MotorBusy: "nn1", AwaitMotor: "nn", StepMotor: "nnnnnnn", MotorCount: "nn4",
}

// The firmware's numbers for devices.
const (
	KeepType    = 0 // naming a type in a read would relabel the port
	NXTTouch    = 1
	LargeMotor  = 7
	MediumMotor = 8
	Touch       = 16
	Colour      = 29
	Gyro        = 32
	Unknown     = 125
	Empty       = 126
)

// The modes of the sensors.
const (
	GyroAngle        = 0
	GyroAngleAndRate = 3
	TouchLevel       = 0
	TouchReleases    = 1
)

// LampModes is the colour sensor's light in each of its safe modes.
var LampModes = [...]ev3.Colour{ev3.Red, ev3.Blue, ev3.White}

// Inputs is how many input numbers there are: 0 to 3 for sensors, 16 to 19 for motors.
const Inputs = 20

// Input is a port's number in the ops that read.
func Input(port ev3.Port) int {
	if port.IsOutput() {
		return 16 + MotorIndex(port)
	}
	return int(port - ev3.In1)
}

// MotorIndex names a motor for MotorCount. The other ops take a MotorMask.
func MotorIndex(port ev3.Port) int { return int(port - ev3.OutA) }

func MotorMask(port ev3.Port) int { return 1 << MotorIndex(port) }
