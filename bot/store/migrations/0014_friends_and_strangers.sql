-- Until now, a stored 'live' might have been nobody's choice.
ALTER TABLE servers ADD COLUMN has_chosen_pace INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET has_chosen_pace = pace != 'live';
-- For rated games: the days that an account must have existed, and whether a pair has no daily cap.
ALTER TABLE servers ADD COLUMN least_age INTEGER;
ALTER TABLE servers ADD COLUMN uncapped INTEGER NOT NULL DEFAULT 0;

-- Nobody chose its pace. At expires_at it becomes a challenge to a daily game.
ALTER TABLE challenges ADD COLUMN turns_daily INTEGER NOT NULL DEFAULT 0;
-- So a pace can change under it. Making a challenge still checks for one like it.
DROP INDEX one_open_challenge;

-- A player may have any number of games in a channel.
DROP INDEX one_game_in_a_channel;
ALTER TABLE seats DROP COLUMN occupies;
CREATE INDEX live_seats ON seats (user_id) WHERE live;

-- A banned member is off the current leaderboard.
UPDATE standings SET listed = 0 WHERE (season_id, user_id) IN
    (SELECT id, user_id FROM seasons JOIN bans USING (guild_id) WHERE ended_at IS NULL);
