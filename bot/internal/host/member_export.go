package host

import (
	"context"
	"slices"
	"sync"

	"arbalest/persistence"
	"arbalest/persistence/id"
)

const (
	// MaxExported is the most rows of one kind in a member's export.
	MaxExported = 50_000
	// exportsAtOnce bounds the memory and the database connections that exports take in one process.
	exportsAtOnce = 2
)

const (
	AlreadyExporting Code = "already_exporting"
	TooManyExports   Code = "too_many_exports"
)

// MemberData reads, row by row, what a server stores about a member, without live secrets. Each section has at most limit rows.
type MemberData func(limit int, visit persistence.SectionVisitor) error

// ExportMember calls write with one snapshot of the actor's data, which it may read more than once.
// It refuses, before any database work, if the actor has an export running in any server, or if the process has too many.
func (h *Host) ExportMember(ctx context.Context, actor Actor, write func(MemberData) error) error {
	if err := h.exports.begin(actor.Member.ID); err != nil {
		return err
	}
	defer h.exports.end(actor.Member.ID)
	return h.read(ctx, func(r *persistence.Reader) error {
		return write(func(limit int, visit persistence.SectionVisitor) error {
			return r.EachSection(actor.Guild, actor.Member.ID, limit, visit)
		})
	})
}

// runningExports is the members whose export is being written.
type runningExports struct {
	mu    sync.Mutex
	users []id.User
}

func (e *runningExports) begin(user id.User) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	switch {
	case slices.Contains(e.users, user):
		return &Refusal{Code: AlreadyExporting}
	case len(e.users) == exportsAtOnce:
		return &Refusal{Code: TooManyExports}
	}
	e.users = append(e.users, user)
	return nil
}

func (e *runningExports) end(user id.User) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.users = slices.DeleteFunc(e.users, func(running id.User) bool { return running == user })
}
