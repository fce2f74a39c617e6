-- +goose Up

-- A channel holds one battle, of either kind.
CREATE UNIQUE INDEX open_battles ON matches (guild_id, channel_id) WHERE closing = '' AND kind IN ('battle', 'duel');

-- What each side of a duel does without advancing its turn. Shots that have landed are moves.
CREATE TABLE duelists (
    match_id      TEXT    NOT NULL REFERENCES matches (id),
    side          INTEGER NOT NULL CHECK (side = 0 OR side = 1),
    guild_id      INTEGER NOT NULL,
    user_id       INTEGER, -- NULL is the computer
    agreed        INTEGER NOT NULL,
    rated         INTEGER NOT NULL,
    fleet         TEXT    NOT NULL, -- empty until placed; secret while the match is open
    salvo         TEXT    NOT NULL, -- waiting for the other side's; secret
    forfeited     INTEGER NOT NULL,
    rating        INTEGER NOT NULL, -- after a rated duel, in hundredths
    rating_change INTEGER NOT NULL,
    PRIMARY KEY (match_id, side),
    FOREIGN KEY (guild_id, user_id) REFERENCES accounts (guild_id, user_id)
) STRICT, WITHOUT ROWID;
