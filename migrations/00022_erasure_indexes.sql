-- +goose Up

-- An erasure finds a member's challenges without reading everyone's.
CREATE INDEX challenge_pings_by_actor ON challenge_pings (guild_id, actor_id);

DROP INDEX records_by_member;

-- When an account is deleted, SQLite checks that no record refers to it. It uses this index
-- for that only if the index has every column, and otherwise reads all the server's records.
CREATE INDEX records_by_member ON records (guild_id, user_id, score, tiebreak, streak, tie_order, hidden);
