package narrator

import (
	"context"
	"fmt"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"arbalest/bot/internal/crossbow/narration"
	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/crossbow/protocol"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

const rememberedMatches = 32

// commentator follows one channel's games through their views, and passes what has changed to the speaker.
type commentator struct {
	Options
	call    host.Narrator
	inbox   *inbox
	speaker *speaker
	seen    *lru.Cache[id.Match, view.Match]
	pose    protocol.Pose
}

func newCommentator(options Options, call host.Narrator, inbox *inbox, speaker *speaker) *commentator {
	seen, _ := lru.New[id.Match, view.Match](rememberedMatches) // it fails only without a size
	return &commentator{Options: options, call: call, inbox: inbox, speaker: speaker, seen: seen}
}

func (cm *commentator) run(ctx context.Context, greet bool) error {
	cm.inbox.open(cm.call.Text)
	defer cm.inbox.open(0)
	cm.logFailure(ctx, cm.begin(ctx, greet))
	for task.Wait(ctx, cm.inbox.filled) == nil {
		happened := cm.inbox.take()
		for _, notice := range happened.notices {
			cm.logFailure(ctx, cm.onNotice(ctx, notice))
		}
		if happened.crossbow != nil {
			cm.onCrossbow(*happened.crossbow)
		}
	}
	return ctx.Err()
}

func (cm *commentator) logFailure(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil && !host.IsOutage(err) {
		cm.Log.Error("the narrator cannot look at a game", "server", cm.call.Guild, "cause", err)
	}
}

// begin notes the games that are under way, and says what a player who plays by ear needs to know.
func (cm *commentator) begin(ctx context.Context, greet bool) error {
	open, err := cm.Host.Matches(ctx, cm.call.Guild, host.MatchFilter{Limit: rememberedMatches, Shown: func(c id.Channel) bool { return c == cm.call.Text }})
	words := cm.wordsOf(cm.call.Guild)
	crossbow := cm.Crossbows.InChannel(cm.call.Guild, cm.call.Text)
	cm.pose = crossbow.Pose
	lines := narration.Pose(words, protocol.Pose{}, crossbow.Pose, crossbow.Hunt)
	for _, match := range open {
		cm.seen.Add(match.Info().ID, match)
		if lines == nil {
			lines = cm.Games[match.Info().Kind].Situation(words, match)
		}
	}
	if greet {
		lines = slices.Insert(lines, 0, words.Say("speech.greeting"))
	}
	cm.say(words, Passage{Topic: Urgent, Lines: lines})
	return err
}

func (cm *commentator) onNotice(ctx context.Context, notice host.Notice) error {
	words := cm.wordsOf(cm.call.Guild)
	if notice.BigWin != 0 {
		line, err := cm.BigWin(ctx, cm.Host.Host, words, notice.Guild, notice.BigWin)
		if err == nil {
			cm.say(words, Passage{Topic: Topic(fmt.Sprint("win ", notice.BigWin)), Lines: []string{line}})
		}
		return err
	}
	now, err := cm.Host.Match(ctx, notice.Guild, notice.Match)
	if err != nil || now.Info().Channel != cm.call.Text {
		return err
	}
	before, _ := cm.seen.Get(notice.Match)
	cm.seen.Add(notice.Match, now)
	cm.say(words, cm.Games[now.Info().Kind].Narrate(words, before, now)...)
	return nil
}

func (cm *commentator) onCrossbow(c pairing.View) {
	before := cm.pose
	cm.pose = c.Pose
	if told, ok := cm.seen.Peek(id.Match(c.Hunt.Match)); ok && told.Info().Turn > c.Hunt.Turn {
		return // a facing from the room that the hunter has just left
	}
	words := cm.wordsOf(cm.call.Guild)
	if lines := narration.Pose(words, before, c.Pose, c.Hunt); lines != nil {
		cm.say(words, Passage{Topic: Urgent, Lines: lines})
	} else if before.Activity == protocol.Introduction && c.Pose.Activity != protocol.Introduction {
		cm.speaker.drop(Urgent)
	}
}

func (cm *commentator) say(words *text.Printer, passages ...Passage) {
	for _, p := range passages {
		if len(p.Lines) > 0 {
			cm.speaker.say(words.Say("speech.language"), p)
		}
	}
}
