-- +goose Up

-- The bot now claims the keys of Discord's interactions under server 0, so it must find the earlier ones there. Both copies expire.
INSERT INTO actions (guild_id, source, at)
SELECT 0, source, max(at) FROM actions WHERE source LIKE 'interaction:%' GROUP BY source HAVING min(guild_id) > 0;
