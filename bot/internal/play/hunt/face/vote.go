package face

import (
	"context"
	"strconv"
	"strings"
	"unicode/utf8"

	"arbalest/bot/internal/discord"
	"arbalest/bot/internal/discord/render"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/text"
	"arbalest/games/wumpus"
)

const voteID render.CustomID[walkArgs] = "hunt-vote"

const (
	// A phone's line has room for about so many characters, and a choice takes so many besides its name.
	lineWidth, choiceWidth = 36, 7

	shotsToJoin = 2
)

// startVoting needs the channel, because no interaction shows a ballot's result.
func startVoting(ctx context.Context, req *discord.Request, logic bool) (discord.Reply, error) {
	if err := req.CheckCanPost(ctx); err != nil {
		return discord.Reply{}, err
	}
	return discord.Post(hunt.StartVoting(ctx, req.Host, req.Actor, logic))
}

// moveOrVote takes a move in a party that votes as a vote for that move.
func moveOrVote(ctx context.Context, req *discord.Request, target host.Target, move wumpus.Move) (discord.Reply, error) {
	h, err := hunt.Move(ctx, req.Host, req.Actor, target, move)
	if host.Refused(err, hunt.ByBallot) {
		return vote(ctx, req, target, move)
	}
	return req.Advance(h, err)
}

func voteToWalk(ctx context.Context, req *discord.Request, args walkArgs) (discord.Reply, error) {
	return vote(ctx, req, args.Target, wumpus.Move{Walk: args.Room})
}

// vote answers in private, so that a crowd's votes share the edits of the hunt's card.
func vote(ctx context.Context, req *discord.Request, target host.Target, move wumpus.Move) (discord.Reply, error) {
	err := hunt.Vote(ctx, req.Host, req.Actor, target, move)
	return req.InPlace(func(r render.Renderer) rest.Message {
		return r.Note("vote.counted", "Choice", choiceName(r.Printer, move))
	}).Briefly(), err
}

// heldByCrossbow reports whether the crossbow that plays a hunt is connected, so that the chat's moves would be refused.
func heldByCrossbow(r render.Renderer, h hunt.View) bool {
	return !h.Vote && r.ReservedBy(h.MatchInfo, h.CrossbowOwner)
}

// adviceButtons are all that the audience of a crossbow can press.
func adviceButtons(r render.Renderer, h hunt.View) []render.Row {
	if h.Over() || !h.Crossbow {
		return nil
	}
	return []render.Row{tunnelButtons(r, h, voteID), nil} // Verify takes the second row
}

func takesVotes(r render.Renderer, h hunt.View) bool {
	return h.Vote || h.Crossbow && heldByCrossbow(r, h)
}

// warningLines puts several warnings on one line if the card needs room for a tally.
func warningLines(r render.Renderer, h hunt.View) []string {
	lines := sensed(r.Printer, "hunt.brief.", h.Warnings)
	if len(lines) == 1 || !takesVotes(r, h) || !r.Pictures() {
		return lines
	}
	return []string{"⚠️ " + strings.Join(sensed(r.Printer, "vote.brief.", h.Warnings), " · ")}
}

// voteLines end a card that takes votes: an invitation to vote, and later the tally.
func voteLines(r render.Renderer, h hunt.View) []string {
	switch last, _ := h.Last(); {
	case !takesVotes(r, h):
		return nil
	case len(h.Tally) > 0 && h.Vote:
		return []string{tallyLine(r, h.Tally), r.Say("vote.closes", "Until", render.Relative(h.BallotCloses))}
	case len(h.Tally) > 0:
		return []string{tallyLine(r, h.Tally), r.Say("vote.advice")}
	case last.ByLot:
		return []string{r.Say("vote.invite.after_lot")}
	case h.Vote:
		return []string{r.Say("vote.invite.ballot", "Seconds", strconv.Itoa(int(hunt.BallotTime.Seconds())))}
	default:
		return []string{r.Say("vote.invite.advice")}
	}
}

// tallyLine has the leading choices that fit one line.
func tallyLine(r render.Renderer, tally hunt.Tally) string {
	var counts []string
	width := 0
	for _, choice := range tally {
		name := "👣 " + text.Digits(choice.Move.Walk)
		if len(choice.Move.Shoot) > 0 {
			name = "🏹 " + choice.Move.Shoot.String()
		}
		if width += choiceWidth + utf8.RuneCountInString(name); width > lineWidth {
			counts = append(counts, "…")
			break
		}
		counts = append(counts, name+" "+render.Bold("("+r.Number(int64(choice.Votes))+")"))
	}
	return strings.Join(counts, " · ")
}

func choiceName(p *text.Printer, move wumpus.Move) string {
	if len(move.Shoot) > 0 {
		return p.Say("vote.shot", "Path", text.JoinDigits(move.Shoot, " → "))
	}
	return p.Say("hunt.choice", "Room", text.Digits(move.Walk))
}

// shotVoteButtons takes the place of Release and Undo. Before a path is begun it offers the shots that others have voted for.
func shotVoteButtons(r render.Renderer, h hunt.View, path wumpus.Path) (row render.Row) {
	at := func(path wumpus.Path) pathArgs { return pathArgs{render.ThisTurn(h.MatchInfo), path.String()} }
	if len(path) > 0 {
		return render.Row{
			render.Button(render.Danger, "", r.Say("button.vote"), shootID.With(at(path))),
			render.Button(render.Secondary, "", r.Say("button.undo"), aimID.With(at(path[:len(path)-1]))),
		}
	}
	for _, shot := range h.Tally.Shots().First(shotsToJoin) {
		row = append(row, render.Button(render.Danger, "🏹", shot.Move.Shoot.String(), shootID.With(at(shot.Move.Shoot))))
	}
	return row
}

func endedByLot(h hunt.View) bool {
	last, _ := h.Last()
	return last.ByLot && h.Ending != ""
}
