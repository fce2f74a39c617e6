package bot

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
	"arbalest/games/wumpus/logic"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

func dailyRig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t)
	r.must(r.start(append(r.environ(filepath.Join(t.TempDir(), "arbalest.db")), "ARBALEST_LIMITS_ACTIONS_PER_MINUTE=0")))
	r.clock.stop()
	return r
}

func (r *rig) dailyActor(user id.User) host.Actor {
	return host.Actor{Guild: r.guildOf("casino"), Channel: 1, Member: view.Member{ID: user, Name: fmt.Sprint("Member ", user)}}
}

// enteredCave56 is a dailyRig in which one member has begun an attempt at the day's cave.
func enteredCave56(t *testing.T) (*rig, host.Actor) {
	t.Helper()
	r := dailyRig(t)
	r.entropy.set(bytes.NewReader(cave56))
	actor := r.dailyActor(1)
	_, err := hunt.EnterDaily(t.Context(), r.service.host, actor)
	r.must(err)
	return r, actor
}

// cave56 is the entropy of the scripts' dailycave 56.
var cave56 = bytes.Repeat([]byte{0x56}, 44)

func TestMembersWhoComeAtOnceShareOneDailyCave(t *testing.T) {
	t.Parallel()
	r := dailyRig(t)
	var entering errgroup.Group
	attempts := make([]hunt.Attempt, 8)
	for i := range attempts {
		entering.Go(func() (err error) {
			attempts[i], err = hunt.EnterDaily(t.Context(), r.service.host, r.dailyActor(id.User(1+i/2)))
			return err
		})
	}
	r.must(entering.Wait())
	for _, a := range attempts {
		if a.Cave.Number != 1 || a.Hunt.SeedHash != attempts[0].Hunt.SeedHash || a.Cave.Par < 8 || a.Cave.Par > 14 {
			t.Errorf("cave %+v has the hash %s, and the first member's %s", a.Cave, a.Hunt.SeedHash, attempts[0].Hunt.SeedHash)
		}
	}
	if totals, err := hunt.ShowDailyTotals(t.Context(), r.service.host, r.guildOf("casino"), 1); err != nil || totals.Played != 1 {
		t.Errorf("totals %+v, %v", totals, err)
	}
}

func TestAHunterWhoIsTooTiredToWalkCanWinTheDailyCaveOnce(t *testing.T) {
	t.Parallel()
	r, actor := enteredCave56(t)
	h := r.service.host
	walks := logic.SureLine(dailyReplay(bytes.NewReader(cave56)).Start)[:7]
	for len(walks) < hunt.MaxDailyWalks {
		walks = append(walks, wumpus.Move{Walk: 17}, wumpus.Move{Walk: 18})
	}
	for turn, walk := range walks {
		_, err := hunt.MoveDaily(t.Context(), h, actor, hunt.DailyTurn{Cave: 1, Turn: turn}, walk)
		r.must(err)
	}
	last := hunt.DailyTurn{Cave: 1, Turn: hunt.MaxDailyWalks}
	if _, err := hunt.MoveDaily(t.Context(), h, actor, last, wumpus.Move{Walk: 17}); !host.Refused(err, hunt.DailyTooTired) {
		t.Errorf("one walk more: %v", err)
	}
	outcomes := make(chan string, 5)
	for range cap(outcomes) {
		go func() {
			_, err := hunt.MoveDaily(t.Context(), h, actor, last, wumpus.Move{Shoot: wumpus.Path{19}})
			outcomes <- fmt.Sprintln(err)
		}()
	}
	var all string
	for range cap(outcomes) {
		all += <-outcomes
	}
	wallet, err := h.Wallet(t.Context(), actor, actor.Member)
	if r.must(err); strings.Count(all, string(hunt.AttemptMovedOn)) != 4 || wallet.Balance != 125_00 {
		t.Errorf("five shots at once left %v credits:\n%s", wallet.Balance, all)
	}
}

func TestADailyAttemptIsRankedAfterItsTransaction(t *testing.T) {
	t.Parallel()
	r, actor := enteredCave56(t)
	h := r.service.host
	// A listener runs after the commit, so only a later count can see this rival.
	h.Listen(func(host.Notice) {
		r.must(r.service.store.Write(t.Context(), actor.Guild, func(tx *persistence.Tx) error {
			rival := persistence.DailyAttempt{Guild: actor.Guild, User: 2, Cave: 1, Moves: "[]", Score: view.LeastWinningScore}
			return errors.Join(tx.OpenAccount(actor.Guild, rival.User, "Rival"), tx.SetDailyAttempt(rival))
		}))
	})
	lost, err := hunt.MoveDaily(t.Context(), h, actor, hunt.DailyTurn{Cave: 1}, wumpus.Move{Shoot: wumpus.Path{2}})
	if r.must(err); lost.Result.Rank != 2 {
		t.Errorf("the rank is %d, want 2", lost.Result.Rank)
	}
}

// readerFunc is an io.Reader.
type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestOtherPlayGoesOnWhileADailyCaveIsDrawn(t *testing.T) {
	t.Parallel()
	r := dailyRig(t)
	source, claimed := seeded(1), false
	r.entropy.set(readerFunc(func(p []byte) (int, error) {
		if !claimed {
			done := make(chan error, 1)
			go func() { _, err := r.service.host.Daily(t.Context(), r.dailyActor(2)); done <- err }()
			claimed = eventually(func() bool { return len(done) > 0 }) == nil && <-done == nil
		}
		return source.Read(p)
	}))
	_, err := hunt.EnterDaily(t.Context(), r.service.host, r.dailyActor(1))
	if r.must(err); !claimed {
		t.Error("an action in the same server had to wait for the draw")
	}
}

func TestADailyStreakStandsUntilItsDayIsLostOrMissed(t *testing.T) {
	t.Parallel()
	r := dailyRig(t)
	line := logic.SureLine(dailyReplay(bytes.NewReader(cave56)).Start)
	play := func(user id.User, moves ...wumpus.Move) {
		r.entropy.set(bytes.NewReader(cave56))
		a, err := hunt.EnterDaily(t.Context(), r.service.host, r.dailyActor(user))
		r.must(err)
		for turn, move := range moves {
			_, err := hunt.MoveDaily(t.Context(), r.service.host, r.dailyActor(user), hunt.DailyTurn{Cave: a.Cave.Number, Turn: turn}, move)
			r.must(err)
		}
	}
	nextDay := func() {
		r.clock.ahead.Add(int64(24 * time.Hour))
		r.must(r.shardOf("casino").Bot.SweepGames(t.Context()))
	}
	expect := func(user id.User, want hunt.DailyTotals) {
		t.Helper()
		if got, err := hunt.ShowDailyTotals(t.Context(), r.service.host, r.guildOf("casino"), user); err != nil || got != want {
			t.Errorf("member %d has %+v (%v), want %+v", user, got, err, want)
		}
	}
	play(1, line...)
	play(2, line...)
	nextDay()
	expect(1, hunt.DailyTotals{Played: 1, Wins: 1, Streak: 1, BestStreak: 1})
	play(1, line...)
	play(2, wumpus.Move{Shoot: wumpus.Path{2}})
	expect(2, hunt.DailyTotals{Played: 2, Wins: 1, BestStreak: 1})
	nextDay()
	expect(1, hunt.DailyTotals{Played: 2, Wins: 2, Streak: 2, BestStreak: 2})
	nextDay()
	expect(1, hunt.DailyTotals{Played: 2, Wins: 2, BestStreak: 2})
	expect(3, hunt.DailyTotals{})
}

func dailyReplay(entropy io.Reader) *hunt.Replay {
	origin := originFrom(entropy)
	return hunt.Deal(origin, hunt.Settings{WakePercent: wumpus.DefaultWakePercent, Logic: hunt.DrawDaily(origin)})
}

func BenchmarkDrawingADailyCave(b *testing.B) {
	entropy := seeded(0)
	for b.Loop() {
		dailyReplay(entropy).History().Par()
	}
}
