-- Amounts are cents and times are Unix milliseconds, here and in every later file.
-- Tables are STRICT so that an overflow fails instead of turning into a float.

-- +goose Up
CREATE TABLE accounts (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    hidden   INTEGER NOT NULL DEFAULT 0,
    balance  INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0),
    held     INTEGER NOT NULL DEFAULT 0 CHECK (held >= 0),
    CHECK (balance + held <= 100000000000000),
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX accounts_by_balance ON accounts (guild_id, hidden, balance DESC, user_id);

CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    reason   TEXT    NOT NULL,
    actor_id INTEGER NOT NULL, -- 0 is the bot itself
    source   TEXT    NOT NULL,
    match_id TEXT,
    note     TEXT    NOT NULL -- an admin's reason
) STRICT;

-- The house has postings but no account: it would be a hot row, and could overflow.
CREATE TABLE postings (
    transfer_id INTEGER NOT NULL REFERENCES transfers (id) DEFERRABLE INITIALLY IMMEDIATE,
    line        INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    book        TEXT    NOT NULL CHECK (book = 'house' OR book = 'wallet' OR book = 'held'),
    user_id     INTEGER CHECK ((user_id IS NULL) = (book = 'house')),
    amount      INTEGER NOT NULL,
    balance     INTEGER, -- of that member's book afterwards
    PRIMARY KEY (transfer_id, line),
    FOREIGN KEY (guild_id, user_id) REFERENCES accounts (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX postings_by_member ON postings (guild_id, user_id, transfer_id) WHERE user_id IS NOT NULL;

-- The idempotency keys of actions that have been applied.
CREATE TABLE actions (
    guild_id INTEGER NOT NULL,
    source   TEXT    NOT NULL,
    at       INTEGER NOT NULL,
    PRIMARY KEY (guild_id, source)
) STRICT, WITHOUT ROWID;

-- How much of a daily allowance a member used on the last UTC day they used any.
CREATE TABLE allowances (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    day      INTEGER NOT NULL,
    used     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, kind)
) STRICT, WITHOUT ROWID;
