package host

import (
	"strconv"
	"testing"
	"time"
)

func TestOldKeysAreForgottenButNotAnImports(t *testing.T) {
	eachCrowd(t, 0, func(t *testing.T, c *crowd) {
		actor := memberIn(large)
		repeat := func(n int) error {
			actor.Source = "interaction:" + strconv.Itoa(n)
			_, err := c.Seeds(t.Context(), actor, 0)
			return err
		}
		const old = keysAtOnce + 1
		for n := range old {
			c.must(repeat(n))
		}
		c.ahead = keysLast + time.Minute
		c.must(repeat(old))
		c.must(c.ForgetActions(t.Context()))
		for n := range old {
			c.must(repeat(n))
		}
		if err := repeat(old); !Refused(err, Redelivered) {
			t.Errorf("a recent key: %v", err)
		}
		if again, err := c.Import(t.Context(), Import{Guild: large}); err != nil || again.RepeatOf.IsZero() {
			t.Errorf("the same import again: %+v, %v", again, err)
		}
	})
}
