package discord

import (
	"runtime/debug"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
)

// drawReply falls back on words if a picture panics. The action is done by now, so an apology would be untrue.
func (b *Bot) drawReply(rep reply, r render.Renderer) (m rest.Message) {
	defer func() {
		if cause := recover(); cause != nil {
			b.log.Error("panic while drawing a reply", "cause", cause, "stack", string(debug.Stack()))
			r.Files = false
			m = rep.draw(r)
		}
	}()
	return rep.draw(r)
}
