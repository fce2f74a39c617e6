package discord

import (
	"context"
	"errors"
	"time"

	"arbalest/bot/internal/discord/rest"
	"arbalest/persistence/id"
)

// responder sends one interaction's reply: as the first response, or after a deferral as an edit or a follow-up.
type responder struct {
	to rest.Interaction
	// noPlaceholder means that a deferral shows nothing, which Discord allows for a press.
	noPlaceholder bool
	private       bool // the placeholder is shown to its member alone

	deferral deferralState
	// mayHaveArrived means that a first response got no clear answer, so Discord may have it after all.
	mayHaveArrived bool
	followUp       id.Message // the reply, if it had to be sent as a follow-up
}

// deferralState is what came of the latest attempt to defer the reply.
type deferralState int

const (
	deferralUntried deferralState = iota
	deferralAccepted
	deferralRefused
	deferralInDoubt // it got no clear answer
)

func (r *responder) triedDeferring() bool { return r.deferral != deferralUntried }

// deferIfSlow acknowledges the interaction unless the returned function is called within delay.
// If that fails nobody will see the result, so abandon stops the action if it has not begun.
func (r *responder) deferIfSlow(delay time.Duration, abandon func()) (finish func()) {
	done := make(chan struct{})
	acknowledge := func() {
		defer close(done)
		// The timeout is long because Discord itself says if the deferral came too late. Giving up sooner would leave that unknown.
		ctx, cancel := context.WithTimeout(context.Background(), actWithin)
		defer cancel()
		if r.sendDeferral(ctx) != nil {
			abandon()
		}
	}
	if delay <= 0 {
		// The interaction may have expired on its way here, and its member may be about to try again.
		// Acknowledging first finds that out before any credits are spent.
		acknowledge()
		return func() {}
	}
	timer := time.AfterFunc(delay, acknowledge)
	return func() {
		if !timer.Stop() {
			<-done
		}
	}
}

// deferForUpload acknowledges the interaction before a slow upload, because a first response's three seconds include its files.
// The reply is known by now, so the placeholder gets the right audience.
func (r *responder) deferForUpload(ctx context.Context, reply Reply) {
	if !r.triedDeferring() {
		r.noPlaceholder, r.private = reply.Replaces, reply.Private
		_ = r.sendDeferral(ctx) // send makes up for a failure
	}
}

func (r *responder) sendDeferral(ctx context.Context) (err error) {
	if r.noPlaceholder {
		err = r.to.DeferUpdate(ctx)
	} else {
		err = r.to.DeferReply(ctx, r.private)
	}
	if r.deferral == deferralInDoubt && rest.Is(err, rest.AlreadyAcknowledged) {
		err = nil // the earlier deferral had arrived
	}
	switch {
	case err == nil:
		r.deferral = deferralAccepted
	case inDoubt(err):
		r.deferral, r.mayHaveArrived = deferralInDoubt, true
	default:
		r.deferral = deferralRefused
	}
	return err
}

// inDoubt reports whether Discord may have acted on a request that failed.
func inDoubt(err error) bool {
	failure, ok := errors.AsType[*rest.Error](err)
	return ok && (failure.Temporary() || failure.Retried)
}

// send returns the id of a new message that shows a match or its controls. For other replies the id may be 0, since asking for it costs bytes.
func (r *responder) send(ctx context.Context, reply Reply, m rest.Message) (posted id.Message, err error) {
	// Discord refuses any second response in the same words. So if the reply were sent now,
	// that refusal could not tell whether the reply had arrived, or only the deferral.
	if r.deferral == deferralInDoubt {
		if err := r.sendDeferral(ctx); err != nil {
			return 0, err
		}
	}
	switch {
	case r.deferral == deferralAccepted:
		return r.sendAfterDeferral(ctx, reply, m)
	case reply.Replaces:
		err = r.to.Update(ctx, m)
	case reply.match != nil, reply.controls != nil:
		posted, err = r.to.ReplyAndGetID(ctx, m, reply.Private)
	default:
		err = r.to.Reply(ctx, m, reply.Private)
	}
	if reply.redelivered && rest.Is(err, rest.AlreadyAcknowledged) {
		return r.to.FollowUp(ctx, m, true)
	}
	r.mayHaveArrived = r.mayHaveArrived || inDoubt(err)
	return posted, err
}

// sendOverEarlier succeeds only if an earlier first response did arrive. It writes the reply over that one, so the reply shows once.
func (r *responder) sendOverEarlier(ctx context.Context, reply Reply, m rest.Message) (id.Message, error) {
	if r.triedDeferring() {
		return r.sendAfterDeferral(ctx, reply, m)
	}
	return r.to.EditOriginal(ctx, m)
}

func (r *responder) sendAfterDeferral(ctx context.Context, reply Reply, m rest.Message) (id.Message, error) {
	switch {
	case reply.Replaces, !r.noPlaceholder && reply.Private == r.private:
		return r.to.EditOriginal(ctx, m)
	case r.noPlaceholder:
		return r.sendFollowUp(ctx, reply, m)
	}
	// The placeholder is public and the reply private, or the reverse. A follow-up would only fill the placeholder,
	// and one that is deleted unfilled can make the follow-up fail. So fill it, follow up, and then delete it.
	if _, err := r.to.EditOriginal(ctx, rest.Message{Content: "…"}); err != nil {
		return 0, err
	}
	posted, err := r.sendFollowUp(ctx, reply, m)
	if err == nil {
		_ = r.to.DeleteOriginal(ctx) // the member has their answer even if the three dots stay
	}
	return posted, err
}

func (r *responder) sendFollowUp(ctx context.Context, reply Reply, m rest.Message) (_ id.Message, err error) {
	r.followUp, err = r.to.FollowUp(ctx, m, reply.Private)
	return r.followUp, err
}
