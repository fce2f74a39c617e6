package view

// Access is whether a member still has the channel of their seat.
type Access int

const (
	AccessUnknown Access = iota // Discord could not tell
	AccessLost
	AccessPaused // they see it, but are timed out
	AccessGranted
)
