package host_test

import (
	"errors"
	"testing"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/play/hunt"
	"arbalest/games/wumpus"
	"arbalest/persistence"
	"arbalest/persistence/id"
)

func TestAHuntWithAllItsVotersRefusesOnlyNewOnes(t *testing.T) {
	eachCrowd(t, 1, func(t *testing.T, c *crowd) {
		party, err := hunt.StartVoting(t.Context(), c.Host, memberIn(large), false)
		c.must(err)
		c.must(c.Write(t.Context(), large, func(tx *persistence.Tx) (err error) {
			for user := id.User(1); user < hunt.MaxVoters; user++ {
				err = errors.Join(err, tx.SetVote(persistence.Match{ID: party.ID, Guild: large}, user, "{}"))
			}
			return err
		}))
		vote := func(user id.User) error {
			voter := memberIn(large)
			voter.Member.ID = user
			return hunt.Vote(t.Context(), c.Host, voter, host.Target{Match: party.ID}, wumpus.Move{Walk: party.Room.Tunnels()[0]})
		}
		c.must(vote(hunt.MaxVoters))
		if err := vote(hunt.MaxVoters + 1); !host.Refused(err, hunt.TooManyVoters) {
			t.Errorf("one voter too many got %v", err)
		}
		c.must(vote(1))
	})
}
