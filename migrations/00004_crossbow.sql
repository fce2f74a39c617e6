-- +goose Up

-- A member has at most one pairing code and one token for a channel.
CREATE TABLE crossbow_keys (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    kind       TEXT    NOT NULL CHECK (kind IN ('code', 'token')),
    hash       TEXT    NOT NULL UNIQUE,
    issued_at  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, user_id, kind),
    FOREIGN KEY (guild_id, user_id) REFERENCES accounts (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX crossbow_codes ON crossbow_keys (guild_id, issued_at) WHERE kind = 'code';

-- Hunts that a crossbow has played in.
CREATE TABLE crossbow_hunts (
    match_id TEXT    NOT NULL PRIMARY KEY REFERENCES matches (id),
    guild_id INTEGER NOT NULL,
    unshown  INTEGER NOT NULL -- its message has yet to show the latest move
) STRICT, WITHOUT ROWID;

CREATE INDEX unshown_hunts ON crossbow_hunts (guild_id) WHERE unshown = 1;

-- A bridge that reconnects is told how its last hunt ended.
CREATE INDEX closed_matches_by_starter ON matches (guild_id, channel_id, starter_id, moved_at) WHERE closing <> '';
