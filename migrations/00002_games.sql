-- +goose Up

-- A member's latest generation is live; the earlier ones are revealed.
CREATE TABLE slot_seeds (
    guild_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    generation  INTEGER NOT NULL,
    server_seed BLOB    NOT NULL,
    client_seed TEXT    NOT NULL,
    nonce       INTEGER NOT NULL,
    next_seed   BLOB    NOT NULL,
    next_shown  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, generation),
    FOREIGN KEY (guild_id, user_id) REFERENCES accounts (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE spins (
    transfer_id INTEGER PRIMARY KEY REFERENCES transfers (id),
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    generation  INTEGER NOT NULL,
    nonce       INTEGER NOT NULL,
    rules       INTEGER NOT NULL,
    rate        INTEGER NOT NULL,
    grid        BLOB    NOT NULL, -- one byte a cell
    big_win     INTEGER NOT NULL,
    bet         INTEGER NOT NULL,
    payout      INTEGER NOT NULL,
    clipped     INTEGER NOT NULL
) STRICT;

CREATE INDEX big_wins ON spins (guild_id, transfer_id) WHERE big_win = 1;

-- A match has no stored state: its seed, settings and moves rebuild it.
CREATE TABLE matches (
    id         TEXT    NOT NULL PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL DEFAULT 0,
    kind       TEXT    NOT NULL,
    starter_id INTEGER NOT NULL,
    season     INTEGER NOT NULL,
    rules      INTEGER NOT NULL,
    settings   TEXT    NOT NULL,
    seed       BLOB    NOT NULL,
    version    INTEGER NOT NULL DEFAULT 0,
    turn       INTEGER NOT NULL DEFAULT 0,
    started_at INTEGER NOT NULL,
    moved_at   INTEGER NOT NULL,
    due_at     INTEGER NOT NULL,
    closing    TEXT    NOT NULL DEFAULT '',
    prize      INTEGER NOT NULL DEFAULT 0,
    clipped    INTEGER NOT NULL DEFAULT 0,
    FOREIGN KEY (guild_id, starter_id) REFERENCES accounts (guild_id, user_id)
) STRICT;

CREATE UNIQUE INDEX open_matches ON matches (guild_id, channel_id, kind) WHERE closing = '';
CREATE INDEX due_matches ON matches (due_at) WHERE closing = '';
CREATE INDEX closed_matches ON matches (guild_id, moved_at) WHERE closing <> '';

CREATE TABLE moves (
    match_id TEXT    NOT NULL REFERENCES matches (id),
    turn     INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    actor_id INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    source   TEXT    NOT NULL,
    move     TEXT    NOT NULL,
    PRIMARY KEY (match_id, turn)
) STRICT, WITHOUT ROWID;

CREATE TABLE stakes (
    match_id TEXT    NOT NULL REFERENCES matches (id),
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    pick     TEXT    NOT NULL,
    amount   INTEGER NOT NULL CHECK (amount > 0),
    settled  INTEGER NOT NULL DEFAULT 0,
    paid     INTEGER NOT NULL DEFAULT 0,
    clipped  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, user_id, pick),
    FOREIGN KEY (guild_id, user_id) REFERENCES accounts (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE records (
    guild_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    board    TEXT    NOT NULL,
    user_id  INTEGER NOT NULL,
    score    INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    streak   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, board, user_id),
    FOREIGN KEY (guild_id, user_id) REFERENCES accounts (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX records_by_score ON records (guild_id, season, board, score DESC, tiebreak DESC, user_id);
