-- The game whose review this one was begun from, with Try it from here.
ALTER TABLE games ADD COLUMN retry_of INTEGER;
-- Whether they have asked for the solution. The puzzle can't be solved after that.
ALTER TABLE attempts ADD COLUMN revealed INTEGER NOT NULL DEFAULT 0;
