-- A practice game has a level, and user 0 in one seat. In a DM its guild is 0.
ALTER TABLE games ADD COLUMN level TEXT;
CREATE INDEX games_to_think_about ON games (id) WHERE stage = 'think' AND finished_at IS NULL;
