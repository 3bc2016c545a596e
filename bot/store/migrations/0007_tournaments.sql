-- With a bank of time, the deadline is the mover's, and this is what the other player has left.
ALTER TABLE games ADD COLUMN bank REAL;

ALTER TABLE challenges ADD COLUMN best_of INTEGER NOT NULL DEFAULT 1;

CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    best_of INTEGER NOT NULL,
    stopped INTEGER NOT NULL DEFAULT 0  -- before it was decided
) STRICT;
ALTER TABLE games ADD COLUMN match_id INTEGER;
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    place TEXT NOT NULL,
    -- As it was asked for.
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    asked_rounds INTEGER,
    ending TEXT NOT NULL,
    pace TEXT NOT NULL,
    rated INTEGER NOT NULL,
    starts_at REAL,
    weekly INTEGER NOT NULL,
    -- How far it has got. At wake_at, its phase ends.
    phase TEXT NOT NULL,
    touched_at REAL NOT NULL,
    wake_at REAL,
    rounds INTEGER NOT NULL DEFAULT 0,
    halted TEXT  -- why it ended early
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX tournaments_by_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE entrants (
    id INTEGER PRIMARY KEY,  -- in the order of joining
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    seed INTEGER NOT NULL DEFAULT 0,  -- from 1, once it has begun
    won INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament_id, user_id)
) STRICT;
CREATE INDEX entrants_by_user ON entrants (user_id);

-- These name seeds and not users, so they stand when a player deletes their data.
CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    first INTEGER NOT NULL,
    second INTEGER,  -- NULL for a bye
    outcome TEXT,
    played INTEGER NOT NULL,
    game_id INTEGER UNIQUE,
    PRIMARY KEY (tournament_id, round, slot)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN tournament_id INTEGER;
ALTER TABLE games ADD COLUMN round INTEGER;
CREATE INDEX games_by_tournament ON games (tournament_id) WHERE tournament_id IS NOT NULL;
