-- What model.Server.Totals gives, for the server $1.
SELECT 'ledger', p.user_id, t.reason, count(*), CAST(sum(p.amount) AS BIGINT), 0
FROM postings p JOIN transfers t ON t.id = p.transfer_id
WHERE p.guild_id = $1 AND p.user_id > 0 AND p.book = 'wallet'
GROUP BY p.user_id, t.reason
UNION ALL
-- The simulation puts this sign in each of its sources. The other keys are the bot's own.
-- A member's crossbow keys go in the last batch of their erasure, so they are counted again only once it has finished.
SELECT 'keys', 0, '', count(*), 0, 0 FROM actions WHERE guild_id = $1 AND source LIKE '%#%' AND NOT EXISTS (
    SELECT 1 FROM accounts a WHERE a.guild_id = $1 AND a.replaced_by IS NOT NULL AND source LIKE 'crossbow:' || a.user_id || ':%')
