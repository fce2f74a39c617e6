package host_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/battle"
	"arbalest/bot/internal/view"
	engine "arbalest/games/battle"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

func TestAServerHoldsOnlySoManyBets(t *testing.T) {
	t.Parallel()
	c := newCrowd(t, host.MaxHeldStakes+1)
	const channels = 20
	member := func(n int) host.Actor {
		actor := memberIn(large)
		actor.Member.ID, actor.Channel = id.User(n), id.Channel(1+(n-1)%channels)
		return actor
	}
	bet := func(actor host.Actor) error {
		_, err := battle.PlaceBet(t.Context(), c.Host, actor, host.Target{}, engine.Draw, 1)
		return err
	}
	for n := 1; n <= channels; n++ {
		_, err := battle.Start(t.Context(), c.Host, member(n))
		c.must(err)
	}
	var betting sync.WaitGroup
	for n := 1; n <= host.MaxHeldStakes; n++ {
		betting.Go(func() {
			if err := bet(member(n)); err != nil {
				t.Error(err)
			}
		})
	}
	betting.Wait()
	last := member(host.MaxHeldStakes + 1)
	if err := bet(last); !host.Refused(err, host.TooManyStakes) {
		t.Errorf("one bet too many: %v", err)
	}
	_, err := battle.Fire(t.Context(), c.Host, member(2), host.Target{}, true)
	c.must(err)
	c.must(bet(last))
	c.audit()
}

func TestRotatingSeedsWithoutSpinningPilesNothingUp(t *testing.T) {
	eachCrowd(t, 1, func(t *testing.T, c *crowd) {
		for range 5 {
			_, err := c.Rotate(t.Context(), memberIn(large), "")
			c.must(err)
		}
		sections, err := host.Read(t.Context(), c.Host, func(r *persistence.Reader) ([]persistence.Section, error) { return r.Dossier(large, 1, 100) })
		c.must(err)
		i := slices.IndexFunc(sections, func(s persistence.Section) bool { return s.Name == "seed_pairs" })
		if pairs := sections[i].Rows; len(pairs) != 1 || pairs[0][0] != "6" {
			t.Errorf("the stored pairs are %v", pairs)
		}
	})
}

func TestOnlyASearchOrADeepPageWaitsForAnotherLongRead(t *testing.T) {
	t.Parallel()
	c := newCrowd(t, 1)
	_, err := host.Read(host.ForLongRead(t.Context()), c.Host, func(*persistence.Reader) (struct{}, error) {
		_, err := c.Board(t.Context(), large, view.CreditsBoard, 999, 0)
		c.must(errors.Join(err, c.Ping(t.Context())))
		impatient, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		_, board := c.Board(impatient, large, view.CreditsBoard, 1000, 0)
		if !errors.Is(board, context.DeadlineExceeded) {
			t.Errorf("page 1,001 did not wait: %v", board)
		}
		impatient, cancel = context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		_, search := c.WithFirstSpin(impatient, memberIn(large), view.Seeds{Retired: &view.RetiredSeed{Spins: 1}})
		if !errors.Is(search, context.DeadlineExceeded) {
			t.Errorf("the search for a first spin did not wait: %v", search)
		}
		return struct{}{}, nil
	})
	c.must(err)
}

func TestAViewersDeepPageDelaysOnlyOtherViewersDeepPages(t *testing.T) {
	t.Parallel()
	c := newCrowd(t, 1)
	page := func(ctx context.Context, number int) error {
		_, err := c.Board(ctx, large, view.CreditsBoard, number, 0)
		return err
	}
	viewer := host.ForViewers(t.Context())
	_, err := host.Read(host.ForLongRead(viewer), c.Host, func(*persistence.Reader) (struct{}, error) {
		patient, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		c.must(errors.Join(page(patient, 1000), page(host.ForViewers(patient), 0)))
		impatient, cancel := context.WithTimeout(viewer, 200*time.Millisecond)
		defer cancel()
		if err := page(impatient, 1000); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a second viewer's page 1,001 did not wait: %v", err)
		}
		return struct{}{}, nil
	})
	c.must(err)
}
