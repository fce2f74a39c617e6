package id

import "fmt"

// Shard is one of Count parts into which Discord divides a bot's servers. The zero Shard has them all.
type Shard struct{ ID, Count int }

// ShardOf is the shard, out of count, that Discord gives a server to. Direct messages, as server 0, go to the first.
func ShardOf(guild Guild, count int) Shard {
	count = max(count, 1)
	return Shard{ID: int(int64(guild>>22) % int64(count)), Count: count}
}

// Has reports whether a server's events go to this shard.
func (s Shard) Has(guild Guild) bool { return ShardOf(guild, s.Count).ID == s.ID }

// String is the shard and the count, as in "0/4".
func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.ID, max(s.Count, 1)) }
