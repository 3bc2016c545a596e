-- Every server that anything is stored for, with its defaults.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    ending TEXT NOT NULL DEFAULT 'play-out',
    pace TEXT NOT NULL DEFAULT 'live',
    threads INTEGER NOT NULL DEFAULT 0,
    removed_at REAL
) STRICT;
INSERT INTO servers (guild_id) SELECT DISTINCT guild_id FROM members WHERE guild_id != 0;
CREATE TRIGGER first_member AFTER INSERT ON members
WHEN new.guild_id != 0 AND NOT EXISTS (SELECT 1 FROM servers WHERE guild_id = new.guild_id)
BEGIN INSERT INTO servers (guild_id) VALUES (new.guild_id); END;
CREATE INDEX members_by_server ON members (guild_id);
CREATE INDEX games_by_server ON games (guild_id);

CREATE TABLE bars (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE deeds (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at REAL NOT NULL,
    moderator_id INTEGER NOT NULL,
    deed TEXT NOT NULL,
    user_id INTEGER,
    detail TEXT NOT NULL
) STRICT;
CREATE INDEX deeds_by_server ON deeds (guild_id);

-- Unrated only because the pair had played its rated games for the day.
ALTER TABLE challenges ADD COLUMN capped INTEGER NOT NULL DEFAULT 0;

-- What the challenge asked for, which a rematch asks for again. `pace` and `rated` can change.
ALTER TABLE games ADD COLUMN asked_pace TEXT NOT NULL DEFAULT 'live';
ALTER TABLE games ADD COLUMN asked_rated INTEGER NOT NULL DEFAULT 1;
UPDATE games SET asked_pace = pace, asked_rated = rated OR excused;
ALTER TABLE games ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;

-- Computed from a rating that a void has since changed.
ALTER TABLE ratings ADD COLUMN stale INTEGER NOT NULL DEFAULT 0;
CREATE INDEX stale_ratings ON ratings (number) WHERE stale;
CREATE INDEX standings_by_last_game ON standings (season_id, played_at) WHERE listed;

-- With `listed` in the index itself, skipping to a late page reads no rows.
DROP INDEX standings_in_order;
CREATE INDEX standings_in_order ON standings (season_id, listed, rating DESC, user_id);
CREATE INDEX practice_results ON games (id, level, winner) WHERE level IS NOT NULL;

-- Covering, so that a profile reads a regular's seats side by side.
DROP INDEX seats_by_user;
CREATE INDEX seats_by_user ON seats (user_id, game_id, live, score);
