-- +goose Up

-- Where a server's narrator belongs, so that it returns after a restart.
CREATE TABLE narrators (
    guild_id         INTEGER NOT NULL PRIMARY KEY,
    text_channel_id  INTEGER NOT NULL,
    voice_channel_id INTEGER NOT NULL,
    starter_id       INTEGER NOT NULL,
    may_take_floor   INTEGER NOT NULL, -- on a stage, without asking
    source           TEXT    NOT NULL -- the interaction that called it
) STRICT;
