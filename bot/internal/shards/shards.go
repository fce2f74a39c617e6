// Package shards runs this process's share of the bot's servers. For each shard that it owns there is
// a Discord connection with its timers and live boards, a narrator and a crossbow server. Pages and
// bridges may ask about any server, and are forwarded to the process that has it.
package shards

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"arbalest/bot/internal/crossbow/pairing"
	"arbalest/bot/internal/discord"
	"arbalest/bot/internal/discord/gateway"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/shards/cluster"
	"arbalest/bot/internal/voice/narrator"
	"arbalest/persistence/id"
)

type Options struct {
	Host     *host.Host
	Discord  *discord.App
	Registry *pairing.Registry
	// Narrator has what is the same for every shard's narrator.
	Narrator narrator.Options
	Count    int   // 0 is automatic
	IDs      []int // none is all
	// Cluster is nil if no other process can use the database.
	Cluster *cluster.Options
	Now     func() time.Time
	Log     *slog.Logger
}

// Set is the shards of one process.
type Set struct {
	Options
	exchange *cluster.Exchange // nil without a cluster
	mirrors  mirrors
	pages    pageListeners

	mu     sync.RWMutex
	count  int // 0 until it is known
	wanted int // how many of them this process may own
	owned  map[int]*Owned
}

func New(o Options) *Set {
	s := &Set{Options: o, owned: map[int]*Owned{}, mirrors: mirrors{byGuild: map[id.Guild]*mirror{}}}
	if o.Cluster != nil {
		s.exchange = cluster.NewExchange(*o.Cluster, s.handlerFor)
	}
	return s
}

// Run serves until ctx ends or a shard fails for good, and finishes what it had accepted.
func (s *Set) Run(ctx context.Context) error {
	defer s.Discord.Close()
	where, err := s.Discord.Locate(ctx)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.Discord.Register(ctx) })
	if s.Cluster == nil {
		group.Go(func() error { return s.runAlone(ctx, where) })
	} else {
		group.Go(func() error { return s.runInCluster(ctx, where) })
	}
	return group.Wait()
}

func (s *Set) runAlone(ctx context.Context, where discord.Location) error {
	group, ctx := errgroup.WithContext(ctx)
	count := cmp.Or(s.Count, where.Shards)
	for _, number := range s.setCount(count) {
		shard := id.Shard{ID: number, Count: count}
		group.Go(func() error {
			return s.serve(ctx, where, shard, where.Pacer.IdentifyWaiter(shard), func() bool { return true })
		})
	}
	return group.Wait()
}

func (s *Set) runInCluster(ctx context.Context, where discord.Location) error {
	keeper, err := cluster.Join(ctx, *s.Cluster, s.Count, where.Shards)
	if err != nil {
		return err
	}
	// The exchange outlasts the shards, to carry their goodbyes.
	calls, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	var exchanging sync.WaitGroup
	defer s.mirrors.close()
	defer exchanging.Wait()
	defer hangUp()
	exchanging.Go(func() { s.exchange.Run(calls) })

	numbers := s.setCount(keeper.Count())
	s.Log.Info("serving each of these shards whenever no other process does", "shard_ids", numbers, "shard_count", keeper.Count())
	return keeper.Run(ctx, numbers, func(ctx context.Context, term *cluster.Term) error {
		waitInProcess := where.Pacer.IdentifyWaiter(term.Shard)
		waitToIdentify := func(ctx context.Context) error {
			if err := waitInProcess(ctx); err != nil {
				return err
			}
			return keeper.WaitToIdentify(ctx, where.Pacer.Bucket(term.Shard), gateway.IdentifyGap)
		}
		s.Log.Info("this process now owns a shard", "shard", term.Shard)
		return s.serve(ctx, where, term.Shard, waitToIdentify, term.OwnershipCertain)
	})
}

// setCount stores the number of shards, and returns the ids of those that this process may own.
func (s *Set) setCount(count int) []int {
	numbers := s.IDs
	if len(numbers) == 0 {
		for number := range count {
			numbers = append(numbers, number)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.count, s.wanted = count, len(numbers)
	return numbers
}

// Of is the shard of a server, or nil if this process does not own it just now.
func (s *Set) Of(guild id.Guild) *Owned {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.owned[id.ShardOf(guild, s.count).ID]
}

// stateCounts counts the shards that this process may own, by their state.
type stateCounts struct{ connected, connecting, standby int }

func (s *Set) countStates() (all stateCounts) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, shard := range s.owned {
		if shard.Reachable() {
			all.connected++
		}
	}
	all.connecting, all.standby = len(s.owned)-all.connected, s.wanted-len(s.owned)
	return all
}

// Connected reports whether every shard that this process owns has its gateway, and the others can be reached.
// A standby owns none, and can still serve pages and crossbows.
func (s *Set) Connected() bool {
	all := s.countStates()
	if s.exchange != nil {
		return all.connecting == 0 && s.exchange.Listening()
	}
	return all.connecting == 0 && all.connected > 0
}

var shardsMetric = prometheus.NewDesc("arbalest_shards", "This process's shards, by state: connected, connecting or standby.", []string{"state"}, nil)

// Collector is the shards' metric.
func (s *Set) Collector() prometheus.Collector {
	return prometheus.CollectorFunc(func(metrics chan<- prometheus.Metric) {
		all := s.countStates()
		for state, count := range map[string]int{"connected": all.connected, "connecting": all.connecting, "standby": all.standby} {
			metrics <- prometheus.MustNewConstMetric(shardsMetric, prometheus.GaugeValue, float64(count), state)
		}
	})
}
