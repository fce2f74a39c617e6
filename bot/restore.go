package bot

import (
	"context"
	"errors"
	"fmt"
	"io"

	"arbalest/bot/internal/host"
	"arbalest/persistence"
)

const restoringPostgres = "Put a dump into a new database with pg_restore, point database.url at it, and run arbalest restore --reseed before the bot starts"

type restoreCommand struct {
	File   string `arg:"" optional:"" help:"The backup. It is only read."`
	Reseed bool   `help:"For PostgreSQL, after pg_restore: replace every secret seed, and cancel open games."`
}

func (c *restoreCommand) Run(ctx context.Context, env *environment) error {
	switch postgres := persistence.IsPostgres(env.config.Database.URL); {
	case postgres && c.Reseed && c.File == "":
		return reseed(ctx, env)
	case postgres:
		return errors.New("nothing was changed: this command restores an SQLite file, and database.url names PostgreSQL. " + restoringPostgres)
	case c.File == "":
		return usageError{errors.New("name the backup: arbalest restore FILE. On SQLite that reseeds too")}
	}
	var renewal host.Renewal
	replaced, err := persistence.Restore(ctx, env.config.Database.URL, c.File, func(store *persistence.Store) (err error) {
		renewal, err = offlineHost(env, store).Renew(ctx)
		return err
	})
	if err != nil {
		return fmt.Errorf("%w\nNothing was changed. Automatic backups are kept in %s", err, persistence.BackupFolder(env.config.Database.URL))
	}
	fmt.Fprintf(env.stdout, "Restored %s from %s.\n", env.config.Database.URL, c.File)
	describeRenewal(env.stdout, renewal)
	if replaced != "" {
		fmt.Fprintf(env.stdout, "The database that was there is now %s. Delete it once all is well.\n", replaced)
	}
	return nil
}

func reseed(ctx context.Context, env *environment) error {
	store, err := persistence.Open(ctx, env.config.Database.URL)
	if err != nil {
		return err
	}
	defer store.Close()
	renewal, err := offlineHost(env, store).Renew(ctx)
	if err != nil {
		return fmt.Errorf("%w\nNot every server was reseeded. Run this again before the bot starts", err)
	}
	describeRenewal(env.stdout, renewal)
	return auditCommand{}.Run(ctx, env)
}

func describeRenewal(out io.Writer, r host.Renewal) {
	fmt.Fprintf(out, "Slot seeds replaced: %d. Open games cancelled: %d. Stakes returned: %d.\n", r.Seeds, r.Matches, r.Stakes)
}
