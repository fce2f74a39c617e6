package config

import (
	"slices"
	"testing"
)

func TestShardIDsAreAListInAnyUsualForm(t *testing.T) {
	const count = "discord:\n  shard_count: 8\n"
	for _, c := range []Config{
		mustLoad(t, count+"  shard_ids: [0, 1, 2, 5]"),
		mustLoad(t, count+"  shard_ids:\n    - 5\n    - 0-2"),
		mustLoad(t, count+"  shard_ids: 0-2, 5, 1"),
		mustLoad(t, count, "ARBALEST_DISCORD_SHARD_IDS=0,1,2,5"),
		mustLoad(t, count, "ARBALEST_DISCORD_SHARD_IDS=[0, 1, 2, 5]"),
	} {
		if c.Discord.ShardCount != 8 || !slices.Equal(c.Discord.ShardIDs, []int{0, 1, 2, 5}) {
			t.Errorf("got shards %v of %d", c.Discord.ShardIDs, c.Discord.ShardCount)
		}
	}
}

func TestShardsThatCannotWorkAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"discord.shard_ids: 0":                             "needs discord.shard_count",
		"discord.shard_count: 2\ndiscord.shard_ids: [2]":   "the shards are 0 to 1",
		"discord.shard_count: 2\ndiscord.shard_ids: 1-0":   "must be all, or",
		"discord.shard_count: 2\ndiscord.shard_ids: -1":    "must be all, or",
		"discord.shard_count: 2\ndiscord.shard_ids: []":    "must be all, or",
		"discord.shard_count: 2\ndiscord.shard_ids: [[0]]": "one plain value",
		"discord.shard_count: 0":                           "must be automatic, or",
	} {
		_, err := load(t, text)
		wantError(t, err, want)
	}
}
