package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"

	"arbalest/bot/internal/host"
	"arbalest/persistence"
)

const restoringPostgres = "Put a dump into a new database with pg_restore, point database.url at it, and run arbalest restore --reseed before the bot starts"

type backupCommand struct {
	File string `arg:"" help:"The file to make. It must not exist."`
}

func (c *backupCommand) Run(ctx context.Context, env *environment) error {
	if persistence.IsPostgres(env.config.Database.URL) {
		return errors.New("no backup was made: this command copies an SQLite file, and database.url names PostgreSQL. Use pg_dump --format=custom")
	}
	err := persistence.Backup(ctx, env.config.Database.URL, c.File)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists, and a backup never overwrites anything. Name a new file", c.File)
	}
	if err != nil {
		return explainMissing(env, fmt.Errorf("no backup was made: %w", err))
	}
	_, err = fmt.Fprintf(env.stdout, "Backed up %s to %s, and checked the copy. It holds live seeds, so keep it private.\n", env.config.Database.URL, c.File)
	return err
}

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

// offlineHost is for a command's changes. It has no settings: a match carries its own.
func offlineHost(env *environment, store *persistence.Store) *host.Host {
	w := realWorld(env)
	return host.New(store, host.Settings{}, w.now, w.entropy)
}

func logMigration(log *slog.Logger, store *persistence.Store) {
	if backup := store.MigrationBackup(); backup != "" {
		log.Info("migrated the database", "backup", backup)
	}
}
