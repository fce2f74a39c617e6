package playground_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"arbalest/bot/internal/playground"
)

func (r *rig) dialShard(id, count int) *websocket.Conn {
	return r.dial("10", identify(fmt.Sprintf(`"intents":1,"shard":[%d,%d]`, id, count)))
}

func TestIdentifiesArePacedByBucket(t *testing.T) {
	r := newRig(t, playground.Options{Shards: 4, MaxConcurrency: 2, IdentifyGap: 5 * time.Second})
	answer := func(shard int) int { return r.read(r.dialShard(shard, 4), 2)[1].Operation }
	equal(t, []int{answer(0), answer(1), answer(2)}, []int{0, 0, 9})
	r.advance(5 * time.Second)
	equal(t, []int{answer(2), answer(1)}, []int{0, 0})

	equal(t, r.Shards(), map[int]int{0: 1, 1: 2, 2: 1})
	today, tooSoon := r.Identifies()
	equal(t, []int{today, tooSoon}, []int{5, 1})
	found := must(r.bot.GatewayBot())
	equal(t, found.Shards, 4)
	equal(t, found.SessionStartLimit, discordgo.SessionInformation{Total: 1000, Remaining: 995, ResetAfter: 86_395_000, MaxConcurrency: 2})
}

func TestTheDaysIdentifiesRunOut(t *testing.T) {
	r := newRig(t, playground.Options{})
	r.SetIdentifies(1000, time.Hour)
	equal(t, readToClose(r.dialShard(0, 1)), 4004)
	r.advance(time.Hour)
	equal(t, must(r.bot.GatewayBot()).SessionStartLimit.Remaining, 1000)
}

func TestTwoSessionsOfOneShardBothGetItsEvents(t *testing.T) {
	r := newRig(t, playground.Options{})
	first, second := r.dialShard(0, 2), r.dialShard(0, 2)
	check(t, r.WaitShards(r.ctx, map[int]int{0: 2}))
	check(t, r.AddChannel("news"))
	equal(t, []string{r.read(first, 4)[3].Type, r.read(second, 4)[3].Type}, []string{"CHANNEL_CREATE", "CHANNEL_CREATE"})
}
