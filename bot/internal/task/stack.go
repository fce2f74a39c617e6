package task

// GrowStack gives a new goroutine 16 kB of stack at once. The runtime would otherwise double the stack
// several times as calls get deeper, and each time would have to adjust every frame that is on it.
//
//go:noinline
func GrowStack() {
	var frame [10 << 10]byte
	keep(frame[:])
}

// keep stops the compiler from leaving out a variable.
//
//go:noinline
func keep([]byte) {}
