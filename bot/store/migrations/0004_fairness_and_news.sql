-- Set while the turn has yet to be shown to its player. The clock stands still from then.
ALTER TABLE games ADD COLUMN held_since REAL;

-- The channel whose thread the bot gave the game.
ALTER TABLE games ADD COLUMN parent_id INTEGER;
UPDATE games SET parent_id = challenges.channel_id FROM challenges
WHERE challenges.game_id = games.id AND challenges.channel_id != games.channel_id;

-- Its cards can't be read.
ALTER TABLE games ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;

-- Why it was called off. Until now there were three ways, and a moderator's was always logged.
ALTER TABLE games ADD COLUMN called_off TEXT;
UPDATE games SET called_off = CASE
    WHEN level IS NOT NULL THEN 'abandoned'
    WHEN id IN (SELECT CAST(detail AS INTEGER) FROM deeds WHERE deed = 'end') THEN 'moderator'
    ELSE 'unreachable' END
WHERE reason = 'called-off';

-- Made again without its list of kinds, which SQLite can't alter.
CREATE TABLE tracked (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    challenge_id INTEGER UNIQUE REFERENCES challenges ON DELETE CASCADE,
    game_id INTEGER REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL DEFAULT 0,
    step TEXT NOT NULL DEFAULT 'main',
    plain INTEGER NOT NULL DEFAULT 0,  -- Discord refused the picture
    wanted INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    due_at REAL NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    channel_id INTEGER,
    message_id INTEGER,
    token TEXT,  -- of an interaction whose original response is this message
    token_expires REAL NOT NULL DEFAULT 0,
    nonce TEXT,  -- set while a fresh send is wanted
    sent_to INTEGER,  -- the channel in which that send may already have happened
    urgency INTEGER NOT NULL DEFAULT 2,  -- the lowest goes first
    season_id INTEGER REFERENCES seasons ON DELETE CASCADE,
    UNIQUE (game_id, kind, seat)
) STRICT;
INSERT INTO tracked SELECT *, 2, NULL FROM messages;
DELETE FROM sqlite_sequence WHERE name = 'tracked';
UPDATE sqlite_sequence SET name = 'tracked' WHERE name = 'messages';
DROP TABLE messages;
ALTER TABLE tracked RENAME TO messages;
CREATE INDEX messages_to_draw ON messages (urgency, due_at) WHERE wanted > shown;
CREATE INDEX messages_by_discord_id ON messages (message_id);

-- A board or DM that was lost now keeps its row, so that the next move tries it again.
INSERT OR IGNORE INTO messages (kind, game_id, shown, nonce)
SELECT 'board', id, 1, lower(hex(randomblob(12))) FROM games
WHERE channel_lost AND finished_at IS NULL;
INSERT OR IGNORE INTO messages (kind, game_id, seat, shown, nonce)
SELECT 'dm', game_id, seat, 1, lower(hex(randomblob(12))) FROM seats WHERE dm = 'closed' AND live;

-- How many rated games a champion needs, where anyone has that many. Titles already won stand.
ALTER TABLE seasons ADD COLUMN title_games INTEGER NOT NULL DEFAULT 0;
-- Where its title is announced.
ALTER TABLE seasons ADD COLUMN channel_id INTEGER;

CREATE TABLE titles (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (season_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO titles
SELECT s.season_id, s.user_id FROM seasons JOIN standings s ON s.season_id = seasons.id
WHERE ended_at IS NOT NULL AND listed = 1
    AND rating = (SELECT max(rating) FROM standings WHERE season_id = seasons.id AND listed = 1);

-- Idle days now stop counting a week after a season's last game, so a quiet one gets its table back.
UPDATE standings SET listed = 1
FROM (SELECT season_id AS id, max(played_at) AS last FROM standings GROUP BY season_id) quiet
WHERE season_id = quiet.id AND NOT listed AND user_id > 0 AND played_at > last - 53 * 86400
    AND season_id IN (SELECT id FROM seasons WHERE ended_at IS NULL);

-- A day's rated games of those who have since deleted their data, under a digest of the pair.
CREATE TABLE spent_games (pair BLOB NOT NULL, started_at REAL NOT NULL) STRICT;
CREATE INDEX spent_by_pair ON spent_games (pair);

-- What kind of game it is. Until now only a practice game had a level.
ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT 'challenge';
UPDATE games SET mode = 'practice' WHERE level IS NOT NULL;

-- Something that has happened, kept until every feature has reacted to it.
CREATE TABLE news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event TEXT NOT NULL,
    game_id INTEGER REFERENCES games ON DELETE CASCADE,
    user_id INTEGER,
    season_id INTEGER REFERENCES seasons ON DELETE CASCADE,
    channel_id INTEGER,
    heard_by TEXT NOT NULL DEFAULT '[]',  -- a JSON list of the reactions that are done
    due_at REAL NOT NULL DEFAULT 0
) STRICT;
INSERT INTO news (event, season_id) SELECT DISTINCT 'voided', season_id FROM ratings WHERE stale;
DELETE FROM sqlite_sequence WHERE name = 'news' AND seq = 0;

-- A catalogue's name. Delivery draws with no interaction at hand to say.
ALTER TABLE users ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE servers ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

-- The log held these as English: 'play-out, live, threads on'.
UPDATE deeds SET detail = json_object(
    'ending', iif(detail LIKE 'play-out%', 'play-out', 'last-turn'),
    'pace', iif(detail LIKE '%, live,%', 'live', 'daily'),
    'threads', json(iif(detail LIKE '% on', 'true', 'false'))
) WHERE deed = 'defaults';
