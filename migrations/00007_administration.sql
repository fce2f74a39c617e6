-- +goose Up

-- A server without a row is in its first season. A NULL setting follows the configuration.
CREATE TABLE guilds (
    guild_id         INTEGER NOT NULL PRIMARY KEY,
    season           INTEGER NOT NULL DEFAULT 1,
    pause            TEXT    NOT NULL DEFAULT '', -- long work that play must wait for
    removed_at       INTEGER,                     -- when the bot was found to be out of it
    starting_credits INTEGER,
    daily_credits    INTEGER,
    max_bet          INTEGER,
    max_stake        INTEGER,
    gift_limit       INTEGER,
    slot_rate        INTEGER,
    wake_percent     INTEGER,
    currency         TEXT,
    language         TEXT
) STRICT;

-- Channel 0 stands for every channel without a row of its own.
CREATE TABLE game_switches (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game       TEXT    NOT NULL,
    allowed    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game)
) STRICT, WITHOUT ROWID;

-- Seasons that have ended. Their wallets are kept in records, as the board 'credits'.
CREATE TABLE seasons (
    guild_id   INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    ended_at   INTEGER NOT NULL,
    actor_id   INTEGER NOT NULL,
    source     TEXT    NOT NULL,
    channel_id INTEGER NOT NULL,
    reset_to   INTEGER,          -- NULL keeps balances
    done_up_to INTEGER NOT NULL, -- the last user archived
    announced  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT, WITHOUT ROWID;

-- All that is kept of a member who deleted their data.
CREATE TABLE erasures (
    guild_id  INTEGER NOT NULL,
    digest    BLOB    NOT NULL,
    erased_on INTEGER NOT NULL, -- midnight UTC
    PRIMARY KEY (guild_id, digest)
) STRICT, WITHOUT ROWID;

CREATE TABLE erasure_keys (
    guild_id INTEGER NOT NULL PRIMARY KEY,
    hmac_key BLOB    NOT NULL
) STRICT;

-- So that a member's rows are found without reading everyone's. Spins are found by their postings.
CREATE INDEX transfers_by_actor ON transfers (guild_id, actor_id) WHERE reason <> 'spin';
CREATE INDEX matches_by_starter ON matches (guild_id, starter_id);
CREATE INDEX moves_by_actor ON moves (guild_id, actor_id);
CREATE INDEX stakes_by_member ON stakes (guild_id, user_id);
CREATE INDEX duelists_by_member ON duelists (guild_id, user_id);
CREATE INDEX records_by_member ON records (guild_id, user_id);
