-- Whether a tapped move is confirmed first.
ALTER TABLE users ADD COLUMN confirm INTEGER NOT NULL DEFAULT 0;
-- Games long enough to learn from. Everyone starts at 0, because nobody has seen these tables yet.
ALTER TABLE users ADD COLUMN games_played INTEGER NOT NULL DEFAULT 0;

-- A practice game with a hint or an undo, or begun from a review. It beats no level.
ALTER TABLE games ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
DROP INDEX practice_results;
CREATE INDEX practice_results ON games (id, level, winner, assisted) WHERE level IS NOT NULL;

-- A member's go at one day's puzzle.
CREATE TABLE attempts (
    user_id INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    on_the_day INTEGER NOT NULL,  -- It was begun on its own day, so it counts for the streak.
    solved INTEGER NOT NULL DEFAULT 0,
    misses INTEGER NOT NULL DEFAULT 0,
    last_miss TEXT,  -- so that a double tap is one miss
    shared_in INTEGER,  -- a channel
    PRIMARY KEY (user_id, puzzle)
) STRICT, WITHOUT ROWID;
CREATE INDEX solvers ON attempts (puzzle) WHERE solved;

-- Days since 1970 on which the bot was out of reach for a while. They break no streak.
CREATE TABLE days_away (day INTEGER PRIMARY KEY) STRICT;
