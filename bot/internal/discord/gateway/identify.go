package gateway

import (
	"time"

	"golang.org/x/time/rate"
)

// What discordgo v0.28.1 logs just before it answers an invalid session, at once and without limit.
const aboutToIdentify = "sending identify packet to gateway in response to Op9"

// Discord takes one identify in five seconds, and answers any other with another invalid session.
// The limits are the token's, so they are the process's.
var (
	identifyGap = rate.NewLimiter(rate.Every(5*time.Second), 1)
	identifyDay = rate.NewLimiter(rate.Every(10*time.Minute), 10)
)

// overhear takes discordgo's log, and drops it because it can hold tokens. That line is the only
// sign of such an identify, and holding up the goroutine that logs it is the only way to pace them.
func overhear(_, _ int, format string, _ ...any) {
	if format == aboutToIdentify {
		time.Sleep(max(identifyGap.Reserve().Delay(), identifyDay.Reserve().Delay()))
	}
}
