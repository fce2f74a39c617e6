# The demo's on-screen crossbow.

onscreen.title: LEGO crossbow
onscreen.pair: Pair and play
onscreen.put_down: Put it down
onscreen.invitation: "Hunt the Wumpus with a simulated EV3 crossbow. The button runs /crossbow pair in this channel and hands the code to the real bridge. Then follow the brick's screen."
onscreen.stopped: "The bridge has stopped: {{.Why}}."
onscreen.screen: The brick's screen
onscreen.heading: The crossbow's heading, in degrees
onscreen.first: 1st tunnel
onscreen.second: 2nd tunnel
onscreen.third: 3rd tunnel
onscreen.lamp.blue: Blue lamp
onscreen.lamp.red: Red lamp
onscreen.motor.still: Motor at rest
onscreen.motor.running: Motor turning
onscreen.move: Move
onscreen.trigger: Trigger
onscreen.both: Both
onscreen.controls: Controls
onscreen.controls.turn: "Turn: drag it, or press ← and →."
onscreen.controls.walk: "Walk: Move, turn, Move."
onscreen.controls.shoot: "Shoot: Trigger, then turn and Move for each room, then Trigger."
onscreen.controls.hold: "Hold Move to take back a room, or both buttons to re-centre."
