package bot

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	"arbalest/bot/internal/host"
	"arbalest/persistence"
)

type backupCommand struct {
	File string `arg:"" help:"The file to make. It must not exist."`
}

func (c *backupCommand) Run(ctx context.Context, env *environment) error {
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
	File string `arg:"" help:"The backup. It is only read."`
}

func (c *restoreCommand) Run(ctx context.Context, env *environment) error {
	var renewal host.Renewal
	replaced, err := persistence.Restore(ctx, env.config.Database.URL, c.File, func(store *persistence.Store) (err error) {
		renewal, err = offlineHost(env, store).Renew(ctx)
		return err
	})
	if err != nil {
		return fmt.Errorf("%w\nNothing was changed. Automatic backups are kept in %s", err, persistence.BackupFolder(env.config.Database.URL))
	}
	fmt.Fprintf(env.stdout, "Restored %s from %s.\nSlot seeds replaced: %d. Open games cancelled: %d. Stakes returned: %d.\n",
		env.config.Database.URL, c.File, renewal.Seeds, renewal.Matches, renewal.Stakes)
	if replaced != "" {
		fmt.Fprintf(env.stdout, "The database that was there is now %s. Delete it once all is well.\n", replaced)
	}
	return nil
}

// offlineHost is for a stopped bot's database. It has no settings: a match carries its own.
func offlineHost(env *environment, store *persistence.Store) *host.Host {
	w := realWorld(env)
	return host.New(store, host.Settings{}, w.now, w.entropy)
}

func logMigration(log *slog.Logger, store *persistence.Store) {
	if backup := store.MigrationBackup(); backup != "" {
		log.Info("migrated the database", "backup", backup)
	}
}
