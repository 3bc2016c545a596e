-- Until now, a stored 'live' might have been nobody's choice.
ALTER TABLE servers ADD COLUMN has_chosen_pace INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET has_chosen_pace = pace != 'live';
-- For rated games: the days that an account must have existed, and whether a pair has no daily cap.
ALTER TABLE servers ADD COLUMN least_age INTEGER;
ALTER TABLE servers ADD COLUMN uncapped INTEGER NOT NULL DEFAULT 0;
