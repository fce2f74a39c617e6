package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"arbalest/bot/internal/record"
	"arbalest/bot/internal/view"
	"arbalest/games/fair"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

// IdleLimit is how long a match may go without a move.
const IdleLimit = 15 * time.Minute

// Target is the match and turn that a button was made for.
// The zero Target means whatever the channel holds now, as a typed command does.
type Target struct {
	Match id.Match
	Turn  int // or Latest, for a button that suits every turn
}

// Latest is the turn of a match as it stands.
const Latest = -1

// NewOrigin draws the id and the seed of a match.
func (h *Host) NewOrigin() (origin record.Origin, err error) {
	if origin.ID, err = id.NewMatch(h.entropy); err == nil {
		origin.Seed, err = fair.NewSeed(h.entropy)
	}
	return origin, err
}

// OriginOf is the id and the seed of a stored match.
func OriginOf(m *persistence.Match) record.Origin { return record.Origin{ID: m.ID, Seed: m.Seed} }

// AddMatch stores a new match, if the actor's channel allows the game and has no open match of it or of its rival.
// The starter need not be the actor.
func (a *Action) AddMatch(starter view.Member, game Info, origin record.Origin, settings any) (*persistence.Match, error) {
	if err := a.CheckAllowed(game.Switch); err != nil {
		return nil, err
	}
	running, err := game.inChannel(&a.Tx.Reader, a.Actor)
	if err == nil {
		return nil, a.RefuseWithMember(running.Starter, Refusal{Code: game.AlreadyRunning, ChannelTaken: true})
	} else if !errors.Is(err, persistence.ErrNotFound) {
		return nil, err
	}
	if _, err := a.Account(starter); err != nil {
		return nil, err
	}
	if err := a.useThreadAllowance(); err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(settings)
	if err != nil {
		return nil, err
	}
	m := persistence.Match{
		ID: origin.ID, Seed: origin.Seed,
		Guild: a.Actor.Guild, Channel: a.Actor.Channel, Kind: string(game.Kind), Starter: starter.ID,
		Season: a.guild.Season, Rules: game.RulesVersion, Settings: string(encoded),
		Started: a.Cause.At, Moved: a.Cause.At, Due: a.Cause.At.Add(IdleLimit),
	}
	a.notice.Match = m.ID
	return &m, a.Tx.AddMatch(m)
}

// AddMove appends a move to a match's log as JSON, and advances its turn. Save then stores the turn.
func (a *Action) AddMove(m *persistence.Match, move any) error {
	encoded, err := json.Marshal(move)
	if err != nil {
		return err
	}
	return a.Tx.AddMove(a.Cause, m, string(encoded))
}

// ReadLog decodes what AddMatch and AddMove stored.
func ReadLog[Settings, Move any](r *persistence.Reader, m *persistence.Match) (settings Settings, moves []Move, _ error) {
	logged, err := r.Moves(m.ID)
	if err != nil {
		return settings, nil, err
	}
	if len(logged) != m.Turn {
		return settings, nil, Damage(m, fmt.Errorf("it is at turn %d, but has %d moves", m.Turn, len(logged)))
	}
	if err := json.Unmarshal([]byte(m.Settings), &settings); err != nil {
		return settings, nil, Damage(m, fmt.Errorf("settings: %w", err))
	}
	moves = make([]Move, len(logged))
	for i, move := range logged {
		if err := json.Unmarshal([]byte(move), &moves[i]); err != nil {
			return settings, nil, Damage(m, fmt.Errorf("move %d: %w", i+1, err))
		}
	}
	return settings, moves, nil
}

// Save stores a match's progress, and gives the players another IdleLimit to move.
func (a *Action) Save(m *persistence.Match) error { return a.SaveDueIn(m, IdleLimit) }

// SaveKeepingDeadline is Save for a game that sets the match's Moved and Due itself.
func (a *Action) SaveKeepingDeadline(m *persistence.Match) error {
	a.notice.Match = m.ID
	if err := a.Tx.SaveMatch(m); err != nil || m.Closing == "" {
		return err
	}
	if err := a.Tx.DeleteVotes(m.ID); err != nil {
		return err
	}
	return a.Await(m, Wait{})
}

// MatchInfoOf is the part of a view that all games share. It is the only place where a match's
// seed and its record file leave the host, and it gives them only once the match is closed.
func MatchInfoOf(r *persistence.Reader, m *persistence.Match, turn int, file func() []byte) (view.MatchInfo, error) {
	starter, err := MemberOf(r, m.Guild, m.Starter)
	info := view.MatchInfo{
		ID: m.ID, Kind: view.Kind(m.Kind), Guild: m.Guild, Channel: m.Channel, Message: m.Message,
		Starter: starter, Started: m.Started, Turn: turn, SeedHash: m.Seed.Hash(),
	}
	if turn == m.Turn {
		info.Version, info.Closing = m.Version(), view.Closing(m.Closing)
	}
	if info.Over() {
		info.Proof = &view.Proof{Seed: m.Seed.Reveal(), Record: file()}
	}
	return info, err
}

// NoteMessage remembers the message that shows a match, so that it can be redrawn without an interaction.
// Of that message and the one remembered before, the later is kept. The older is returned, or 0 if there is none.
func (h *Host) NoteMessage(ctx context.Context, guild id.Guild, match id.Match, message id.Message) (older id.Message, _ error) {
	err := h.write(ctx, guild, func(tx *persistence.Tx) error {
		m, err := tx.Match(guild, match)
		if err != nil || m.Message == message {
			return err
		}
		older = min(m.Message, message)
		return tx.SetMatchMessage(guild, match, message)
	})
	if err != nil {
		return 0, ignoreFullDisk(IgnoreNotFound(err)) // the match is not found if the server was wiped meanwhile
	}
	return older, nil
}

// NoteRedrawn clears a match's pending redraw, once its message shows this view or can no longer be edited.
// It reports whether the match has changed since.
func (h *Host) NoteRedrawn(ctx context.Context, shown view.MatchInfo) (changed bool, _ error) {
	if err := h.write(ctx, shown.Guild, func(tx *persistence.Tx) error { return tx.MarkMessageCurrent(shown.ID, shown.Version) }); err != nil {
		return false, err
	}
	return h.ChangedSince(ctx, shown)
}

// ChangedSince reports whether a match has changed since a view of it was made.
func (h *Host) ChangedSince(ctx context.Context, shown view.MatchInfo) (bool, error) {
	m, err := Read(ctx, h, func(r *persistence.Reader) (persistence.Match, error) { return r.Match(shown.Guild, shown.ID) })
	return m.Version() != shown.Version, err
}

// StaleMessages lists the matches whose redraw is still pending, as after a restart.
func (h *Host) StaleMessages(ctx context.Context, guild id.Guild) ([]id.Match, error) {
	return Read(ctx, h, func(r *persistence.Reader) ([]id.Match, error) { return r.StaleMessages(guild) })
}

// MatchToRedraw is Match, except that a damaged match gives a view.DamagedMatch, so that its message can say what happened.
func (h *Host) MatchToRedraw(ctx context.Context, guild id.Guild, match id.Match) (view.Match, error) {
	shown, err := h.Match(ctx, guild, match)
	if !Refused(err, Damaged) {
		return shown, err
	}
	return Read(ctx, h, func(r *persistence.Reader) (view.Match, error) {
		m, err := r.Match(guild, match)
		return view.DamagedMatch{MatchInfo: view.MatchInfo{ID: m.ID, Guild: m.Guild, Channel: m.Channel, Message: m.Message, Version: m.Version()}}, err
	})
}
