-- +goose Up

-- 1 while the member's account is hidden. With this copy a board is one range of an index, however many members have left.
-- An anonymous account, whose id is negative, is hidden too, but its records keep their places in ended seasons.
ALTER TABLE records ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;

UPDATE records SET hidden = 1 WHERE (guild_id, user_id) IN (SELECT guild_id, user_id FROM accounts WHERE hidden = 1 AND user_id > 0);

DROP INDEX records_by_score;

-- Without the last two columns the database would look up the record of each entry that it passes.
CREATE INDEX records_by_score ON records (guild_id, season, board, score DESC, tiebreak DESC, coalesce(tie_order, user_id), tie_order, user_id)
WHERE hidden = 0 AND score > 0;

-- An erasure finds the equal record above a member's own, which may be a hidden one.
CREATE INDEX hidden_records_by_score ON records (guild_id, season, board, score, tiebreak, coalesce(tie_order, user_id)) WHERE hidden = 1;
