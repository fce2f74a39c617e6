-- +goose Up

-- Leaderboard messages that keep themselves current.
CREATE TABLE watches (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    board      TEXT    NOT NULL,
    message_id INTEGER NOT NULL,
    shown      TEXT    NOT NULL, -- a digest of what the message says
    PRIMARY KEY (guild_id, channel_id, board)
) STRICT, WITHOUT ROWID;

-- The key is kept as it is, because the bot must be able to link to the page.
CREATE TABLE pages (
    guild_id  INTEGER NOT NULL PRIMARY KEY,
    page_key  TEXT    NOT NULL UNIQUE,
    published INTEGER NOT NULL
) STRICT;

-- Private channels that an admin has chosen to show on the page.
CREATE TABLE page_channels (
    guild_id   INTEGER NOT NULL REFERENCES pages (guild_id) ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) STRICT, WITHOUT ROWID;
