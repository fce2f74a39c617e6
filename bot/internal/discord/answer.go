package discord

import (
	"context"
	"time"

	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

// reply is what a handler wants said.
type reply struct {
	draw    drawing
	private bool
	redraws bool       // the message that was pressed, instead of posting one
	shows   view.Match // whose public message this becomes
	repeats bool       // the interaction may have been answered already
}

// drawing is called again, with fewer means, if Discord refuses its files.
type drawing func(render.Renderer) rest.Message

func public(draw drawing) reply  { return reply{draw: draw} }
func private(draw drawing) reply { return reply{draw: draw, private: true} }

// note is a sentence of the catalogue that has no fields.
func note(id string) drawing { return func(r render.Renderer) rest.Message { return r.Note(id) } }

// inPlace redraws a private message that was pressed, and otherwise answers privately.
func (req *request) inPlace(draw drawing) reply {
	return reply{draw: draw, private: true, redraws: req.pressed != nil && req.pressed.private}
}

// post shows a match to the channel in a new message.
func post(match view.Match, err error) (reply, error) {
	if err != nil {
		return reply{}, err
	}
	return reply{draw: func(r render.Renderer) rest.Message { return r.Match(match) }, shows: match}, nil
}

// advance shows a match to the channel: in the public message that was pressed, if there is one.
func (req *request) advance(match view.Match, err error) (reply, error) {
	rep, err := post(match, err)
	rep.redraws = req.pressed != nil && !req.pressed.private
	return rep, err
}

// answer takes a reply to Discord by whichever way is still open.
type answer struct {
	to       rest.Interaction
	pressed  bool // a button, not a command
	private  bool // what a command's placeholder is
	deferred bool
}

// deferIfSlow acknowledges the interaction unless the returned function is called within patience.
// If that fails nobody will see the result, so abandon stops the action if it has not begun.
func (a *answer) deferIfSlow(patience time.Duration, abandon func()) (finish func()) {
	done := make(chan struct{})
	acknowledge := func() {
		defer close(done)
		// Discord says if it came too late. Giving up sooner would leave it unknown whether it counted.
		ctx, cancel := context.WithTimeout(context.Background(), actWithin)
		defer cancel()
		var err error
		if a.pressed {
			err = a.to.DeferUpdate(ctx) // shows nothing, so any kind of reply can follow
		} else {
			err = a.to.DeferReply(ctx, a.private)
		}
		if a.deferred = err == nil; err != nil {
			abandon()
		}
	}
	if patience <= 0 {
		// It may have expired on its way, and its member be about to try again. Find out before anything is spent.
		acknowledge()
		return func() {}
	}
	timer := time.AfterFunc(patience, acknowledge)
	return func() {
		if !timer.Stop() {
			<-done
		}
	}
}

// send returns the id of the message only if it shows a match.
func (a *answer) send(ctx context.Context, rep reply, m rest.Message) (id.Message, error) {
	if a.deferred {
		return a.sendLate(ctx, rep, m)
	}
	if rep.redraws {
		return 0, a.to.Update(ctx, m)
	}
	if rep.shows != nil {
		return a.to.ReplyAndTell(ctx, m)
	}
	err := a.to.Reply(ctx, m, rep.private)
	if rep.repeats && rest.Is(err, rest.AlreadyAcknowledged) {
		return a.to.FollowUp(ctx, m, true)
	}
	return 0, err
}

func (a *answer) sendLate(ctx context.Context, rep reply, m rest.Message) (id.Message, error) {
	switch {
	case rep.redraws, !a.pressed && rep.private == a.private:
		return a.to.EditOriginal(ctx, m)
	case !a.pressed:
		// The placeholder has the wrong audience, and a follow-up would only fill it.
		if err := a.to.DeleteOriginal(ctx); err != nil && !rest.Is(err, rest.UnknownMessage) {
			return 0, err
		}
	}
	return a.to.FollowUp(ctx, m, rep.private)
}
