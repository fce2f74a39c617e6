package discord

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

const (
	// Hearing of leavers takes a privileged intent, so the bot asks about the members it is going to show.
	trustFor = 5 * time.Minute
	// MembersWithin is how long a board waits for Discord's answer, as its asker waits too.
	MembersWithin = time.Second
	// Hiding leavers pulls others onto the page, who may have left too.
	mostRefills = 5
)

// Board is a page of a leaderboard without the members who have left.
// If Discord cannot be asked just now, it is the page as last known.
func (b *Bot) Board(ctx context.Context, guild id.Guild, name view.BoardName, page int, asker id.User) (view.Board, error) {
	return b.seasonBoard(ctx, guild, name, host.ThisSeason, page, asker)
}

func (b *Bot) seasonBoard(ctx context.Context, guild id.Guild, name view.BoardName, season, page int, asker id.User) (view.Board, error) {
	for refills := 0; ; refills++ {
		board, err := b.host.SeasonBoard(ctx, guild, name, season, page, asker)
		if err != nil || refills == mostRefills {
			return board, err
		}
		users := make([]id.User, len(board.Rows))
		for i, row := range board.Rows {
			users[i] = row.Member.ID
		}
		if news, err := b.checkMembers(ctx, guild, users); err != nil || !news {
			return board, err
		}
	}
}

// checkMembers reports whether any of the users turned out to have left or changed their name.
func (b *Bot) checkMembers(ctx context.Context, guild id.Guild, users []id.User) (bool, error) {
	now := b.options.Now()
	if users = b.roster.unchecked(guild, users, now); len(users) == 0 {
		return false, nil
	}
	chunk, asked := b.askForMembers(ctx, guild, users)
	if asked {
		// Even with no answer, or each look at a board would wait again.
		defer b.roster.checked(guild, users, now)
	}
	if chunk == nil {
		return false, nil
	}
	var (
		present []view.Member
		left    []id.User
	)
	for _, m := range chunk.Members {
		if member, ok := memberOf(m.User, m.Nick); ok {
			present = append(present, member)
		}
	}
	for _, user := range users {
		if slices.Contains(chunk.NotFound, user.String()) {
			left = append(left, user)
		}
	}
	return b.host.NoteMembers(ctx, guild, present, left)
}

func (b *Bot) askForMembers(ctx context.Context, guild id.Guild, users []id.User) (_ *discordgo.GuildMembersChunk, asked bool) {
	nonce, answer := b.roster.expect()
	defer b.roster.forget(nonce)
	if b.gateway.RequestMembers(guild, users, nonce) != nil {
		return nil, false
	}
	select {
	case chunk := <-answer:
		return chunk, true
	case <-time.After(b.options.MembersWithin):
	case <-ctx.Done():
	}
	return nil, true
}

// roster remembers whom Discord was asked about lately, and who waits for an answer.
type roster struct {
	mu      sync.Mutex
	asked   map[seat]time.Time
	tidied  time.Time
	nonces  int64
	waiting map[string]chan *discordgo.GuildMembersChunk
}

type seat struct {
	guild id.Guild
	user  id.User
}

func (r *roster) unchecked(guild id.Guild, users []id.User, now time.Time) []id.User {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.DeleteFunc(users, func(user id.User) bool { return now.Sub(r.asked[seat{guild, user}]) < trustFor })
}

func (r *roster) checked(guild id.Guild, users []id.User, now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.asked == nil {
		r.asked = map[seat]time.Time{}
	}
	if now.Sub(r.tidied) > trustFor {
		r.tidied = now
		maps.DeleteFunc(r.asked, func(_ seat, asked time.Time) bool { return now.Sub(asked) >= trustFor })
	}
	for _, user := range users {
		r.asked[seat{guild, user}] = now
	}
}

func (r *roster) expect() (nonce string, answer <-chan *discordgo.GuildMembersChunk) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.waiting == nil {
		r.waiting = map[string]chan *discordgo.GuildMembersChunk{}
	}
	r.nonces++
	nonce = strconv.FormatInt(r.nonces, 10)
	r.waiting[nonce] = make(chan *discordgo.GuildMembersChunk, 1)
	return nonce, r.waiting[nonce]
}

func (r *roster) forget(nonce string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.waiting, nonce)
}

func (r *roster) deliver(chunk *discordgo.GuildMembersChunk) {
	r.mu.Lock()
	defer r.mu.Unlock()
	select {
	case r.waiting[chunk.Nonce] <- chunk:
	default: // nobody waits any longer
	}
}
