-- Whether a tapped move is confirmed first.
ALTER TABLE users ADD COLUMN confirm INTEGER NOT NULL DEFAULT 0;
-- Games long enough to learn from. Everyone starts at 0, because nobody has seen these tables yet.
ALTER TABLE users ADD COLUMN games_played INTEGER NOT NULL DEFAULT 0;
