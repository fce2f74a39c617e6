package host

import (
	"errors"
	"fmt"

	"arbalest/bot/internal/view"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

func openIn(r *persistence.Reader, guild id.Guild, channel id.Channel) (open []persistence.Match, _ error) {
	for _, k := range []kind{huntKind, battleKind, duelKind} {
		if m, err := r.OpenMatch(guild, channel, string(k.name)); err == nil {
			open = append(open, m)
		} else if !errors.Is(err, persistence.ErrNotFound) {
			return nil, err
		}
	}
	return open, nil
}

// closeMatch ends a match from outside, by that game's own rules.
func (a *action) closeMatch(m persistence.Match, why view.Closing) error {
	g, err := rebuild(&a.tx.Reader, m)
	if err != nil {
		return err
	}
	return g.close(a, why)
}

// closeStaked ends each of the server's matches that holds a stake.
func (a *action) closeStaked(why view.Closing) (closed int, err error) {
	staked, err := a.tx.StakedMatches(a.actor.Guild)
	if err != nil {
		return 0, err
	}
	own := a.notice
	for _, m := range staked {
		if err := a.closeMatch(m, why); err != nil {
			return 0, fmt.Errorf("close match %s: %w", m.ID, err)
		}
		a.others = append(a.others, Notice{Guild: m.Guild, Channel: m.Channel, Match: m.ID, Unseen: true})
	}
	a.notice = own
	return len(staked), nil
}
