package discord

import (
	"cmp"
	"context"
	"time"

	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/task"
)

const (
	// grantTimeout ends a request while its grant's lease still holds, with time for a slow request to land.
	grantTimeout = host.GrantLease * 2 / 3
	// blockedRetry is how often the bot looks again at a role that it may not take.
	blockedRetry = 5 * time.Minute
)

// giveRole asks Discord for the role of a new grant. It returns the grant as it then stands, and Discord's error.
// If the outcome is in doubt or cannot be stored, the State is still RoleGiving, and SweepGrants finishes the grant.
func (b *Bot) giveRole(ctx context.Context, grant host.RoleGrant) (host.RoleGrant, error) {
	// The grant is seen through even if its interaction has run out of time.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), host.GrantLease)
	defer cancel()
	outcome, failure := host.MemberHasRole, b.requestRole(ctx, grant)
	if rest.HadNoEffect(failure) {
		outcome = host.MemberLacksRole
	} else if failure != nil {
		return grant, failure
	}
	finished, err := b.host.FinishGrant(ctx, grant, outcome)
	if err != nil {
		b.log.Warn("cannot store Discord's answer about a role; it will be asked again", "server", grant.Guild, "role", grant.Role, "cause", err)
		return grant, failure
	}
	return finished, failure
}

// requestRole counts its timeout from the start of the lease, because a slow commit has used some of that.
func (b *Bot) requestRole(ctx context.Context, grant host.RoleGrant) error {
	timeout := grantTimeout
	if !grant.Due.IsZero() {
		timeout -= max(host.GrantLease-grant.Due.Sub(b.host.Now()), 0)
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return b.rest.GiveRole(ctx, grant.Guild, grant.User, grant.Role)
}

// SweepGrants finishes the shard's grants that a crash or a lost answer left in doubt, and takes back the roles that have ended.
func (b *Bot) SweepGrants(ctx context.Context) error {
	b.grantsMu.Lock()
	defer b.grantsMu.Unlock()
	if !b.host.Reachable() {
		return nil // what the bot knows of roles may be out of date
	}
	due, err := b.host.DueGrants(ctx)
	return cmp.Or(err, task.Each(due, sweepWorkers, func(grant host.RoleGrant) error { return b.sweepGrant(ctx, grant) }))
}

func (b *Bot) sweepGrant(ctx context.Context, due host.RoleGrant) error {
	if _, known := b.Role(due.Guild, due.Role); !known && !b.RoleDeleted(due.Guild, due.Role) && b.joined.has(due.Guild) {
		return b.host.PostponeGrant(ctx, due, host.GrantLease) // Discord has yet to send the server
	}
	grant, err := b.host.ClaimGrant(ctx, due)
	if err != nil || grant == nil {
		return err
	}
	request := b.takeRole
	if grant.State == host.RoleGiving {
		request = b.findOutcome
	}
	requestCtx, cancel := context.WithTimeout(ctx, grantTimeout)
	defer cancel()
	outcome, wait := request(requestCtx, *grant)
	if outcome == "" {
		return b.host.PostponeGrant(ctx, *grant, max(wait, host.GrantLease))
	}
	_, err = b.host.FinishGrant(ctx, *grant, outcome)
	return err
}

// findOutcome asks whether a request whose answer was lost gave its role. Without an outcome it says how long to wait.
func (b *Bot) findOutcome(ctx context.Context, grant host.RoleGrant) (host.GrantOutcome, time.Duration) {
	switch member, err := b.rest.Member(ctx, grant.Guild, grant.User); {
	case err == nil && hasRole(&member, grant.Role):
		return host.MemberHasRole, 0
	case err == nil || hasLeft(err):
		return host.MemberLacksRole, 0
	case rest.Refused(err):
		return host.RoleUnknowable, 0
	default:
		return "", rest.RetryAfter(err)
	}
}

// takeRole has the results of findOutcome. It never gives up, or an admin's mistake would make the role the member's for good.
func (b *Bot) takeRole(ctx context.Context, grant host.RoleGrant) (host.GrantOutcome, time.Duration) {
	if b.RoleDeleted(grant.Guild, grant.Role) {
		return host.MemberLacksRole, 0
	}
	if fault := b.manageFault(grant.Guild, grant.Role); fault != "" {
		b.log.Debug("cannot take back a role", "server", grant.Guild, "role", grant.Role, "cause", fault)
		return "", blockedRetry
	}
	switch err := b.rest.TakeRole(ctx, grant.Guild, grant.User, grant.Role); {
	case err == nil || hasLeft(err) || rest.Is(err, rest.UnknownRole):
		return host.MemberLacksRole, 0
	case rest.Refused(err):
		b.log.Info("cannot take back a role", "server", grant.Guild, "role", grant.Role, "cause", err)
		return "", blockedRetry
	default:
		return "", rest.RetryAfter(err)
	}
}
