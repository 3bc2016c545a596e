-- A server's choices. Each channel is NULL while its feature is off.
ALTER TABLE servers ADD COLUMN lobby_in INTEGER;
ALTER TABLE servers ADD COLUMN results_in INTEGER;
ALTER TABLE servers ADD COLUMN seasons_in INTEGER;  -- where a season's monthly end is announced
ALTER TABLE servers ADD COLUMN puzzle_in INTEGER;
ALTER TABLE servers ADD COLUMN puzzle_hour INTEGER NOT NULL DEFAULT 9;
ALTER TABLE servers ADD COLUMN champion_role INTEGER;
ALTER TABLE servers ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

-- What has been done for it, so that nothing is done twice. Months are its own zone's.
ALTER TABLE servers ADD COLUMN greeted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN month INTEGER;
ALTER TABLE servers ADD COLUMN puzzle_posted INTEGER;
CREATE INDEX servers_on_the_calendar ON servers (guild_id)
    WHERE coalesce(lobby_in, seasons_in, puzzle_in) IS NOT NULL;

-- A notice is a message for a whole server. What `subject` is depends on its kind.
ALTER TABLE messages ADD COLUMN guild_id INTEGER REFERENCES servers ON DELETE CASCADE;
ALTER TABLE messages ADD COLUMN subject INTEGER;
CREATE INDEX notices ON messages (guild_id, kind) WHERE guild_id IS NOT NULL;

-- A place in the queue is an open challenge with no public message.
ALTER TABLE challenges ADD COLUMN queued INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN closed_at REAL;
DROP INDEX one_open_challenge;
CREATE UNIQUE INDEX one_open_challenge
    ON challenges (channel_id, challenger_id, coalesce(opponent_id, 0), pace) WHERE state = 'open';
CREATE INDEX waiting ON challenges (guild_id) WHERE state = 'open' AND opponent_id IS NULL;

ALTER TABLE games ADD COLUMN waiter INTEGER;  -- the seat that had been waiting a while for it
ALTER TABLE games ADD COLUMN off_offered_by INTEGER;  -- the seat that offers to call it off
ALTER TABLE games ADD COLUMN slowed_at INTEGER;  -- the late action that made it a daily game
DROP INDEX games_by_server;
CREATE INDEX games_by_server ON games (guild_id, started_at);

CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE bans (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE absences (
    user_id INTEGER NOT NULL,
    began REAL NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (user_id, began)
) STRICT, WITHOUT ROWID;

-- A row outlasts Ping me being turned off, so that turning it on again earns no extra ping.
CREATE TABLE pings (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    wanted INTEGER NOT NULL,
    called_at REAL NOT NULL DEFAULT 0,
    called_by INTEGER,  -- the row of `messages` that last named them
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

-- The roles that the bot has given, and so may take back.
CREATE TABLE crowns (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) STRICT, WITHOUT ROWID;

-- How many waits found nobody, on each day since 1970.
CREATE TABLE misses (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    waits INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;
