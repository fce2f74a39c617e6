package bot

import (
	"context"
	"errors"
	"fmt"
	"os"

	"arbalest/persistence"
)

type auditCommand struct{}

func (auditCommand) Run(ctx context.Context, env *environment) error {
	return readDatabase(ctx, env, func(r *persistence.Reader) error {
		audit, err := r.Audit()
		if err != nil {
			return err
		}
		for _, finding := range audit.Findings {
			fmt.Fprintln(env.stdout, finding)
		}
		if len(audit.Findings) > 0 && persistence.IsPostgres(env.config.Database.URL) {
			return errors.New("the audit found the differences above. Stop the bot, and keep this database. " + restoringPostgres)
		} else if len(audit.Findings) > 0 {
			return errors.New("the audit found the differences above. Stop the bot, keep this file, and go back to a backup with arbalest restore")
		}
		_, err = fmt.Fprintf(env.stdout, "The books balance. Accounts: %d. Transfers: %d. Stakes held: %d.\n", audit.Accounts, audit.Transfers, audit.OpenStakes)
		return err
	})
}

// readDatabase looks at one snapshot, so it is safe beside a live bot.
func readDatabase(ctx context.Context, env *environment, look func(*persistence.Reader) error) error {
	store, err := persistence.OpenReadOnly(ctx, env.config.Database.URL)
	if err != nil {
		return explainMissing(env, err)
	}
	return errors.Join(store.Read(ctx, look), store.Close())
}

var errNoDatabase = errors.New("there is no database")

func explainMissing(env *environment, err error) error {
	if persistence.IsPostgres(env.config.Database.URL) {
		return err
	}
	if _, statErr := os.Stat(env.config.Database.URL); errors.Is(statErr, os.ErrNotExist) {
		return fmt.Errorf("%w at %s. Run this where the bot runs, or set database.url", errNoDatabase, env.config.Database.URL)
	}
	return err
}
