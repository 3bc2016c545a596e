-- Times are seconds since 1970. Ids of servers, channels, users and messages are Discord's.

CREATE TABLE users (
    user_id INTEGER PRIMARY KEY,
    by_dm INTEGER NOT NULL DEFAULT 1,
    text_board INTEGER NOT NULL DEFAULT 0,
    alerts INTEGER NOT NULL DEFAULT 1,
    challenges INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER
) STRICT;

-- Without the members intent Discord tells us a name only when its owner acts.
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;

-- AUTOINCREMENT, here and on games: an old button must never come to name a new row.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    place TEXT NOT NULL,
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER CHECK (opponent_id != challenger_id),
    ending TEXT NOT NULL,
    pace TEXT NOT NULL,
    rated INTEGER NOT NULL,
    rematch_of INTEGER REFERENCES games ON DELETE CASCADE,
    state TEXT NOT NULL DEFAULT 'open',
    created_at REAL NOT NULL,
    expires_at REAL NOT NULL,
    game_id INTEGER REFERENCES games ON DELETE CASCADE
) STRICT;
CREATE UNIQUE INDEX one_open_challenge
    ON challenges (channel_id, challenger_id, coalesce(opponent_id, 0)) WHERE state = 'open';
CREATE INDEX challenges_by_expiry ON challenges (expires_at) WHERE state = 'open';
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, created_at);
CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX challenges_by_game ON challenges (game_id) WHERE game_id IS NOT NULL;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    place TEXT NOT NULL,
    channel_lost INTEGER NOT NULL DEFAULT 0,
    ending TEXT NOT NULL,
    pace TEXT NOT NULL,
    rated INTEGER NOT NULL,
    deck TEXT NOT NULL,
    started_at REAL NOT NULL,

    -- The clock. At wake_at, `stage` is due.
    touched_at REAL NOT NULL,
    deadline REAL NOT NULL,
    stage TEXT NOT NULL,
    wake_at REAL,

    -- The result is stored, so that no later ruling can change it.
    finished_at REAL,
    winner INTEGER CHECK (winner IN (0, 1)),
    reason TEXT,
    excused INTEGER NOT NULL DEFAULT 0,
    CHECK ((finished_at IS NULL) = (reason IS NULL)),
    CHECK ((finished_at IS NULL) = (wake_at IS NOT NULL))
) STRICT;
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX live_games ON games (guild_id, channel_id) WHERE finished_at IS NULL;

CREATE TRIGGER one_result BEFORE UPDATE OF finished_at, winner, reason ON games
WHEN old.finished_at IS NOT NULL
BEGIN SELECT RAISE(ABORT, 'the game already has a result'); END;

CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat IN (0, 1)),
    user_id INTEGER NOT NULL,
    live INTEGER NOT NULL DEFAULT 1,
    occupies INTEGER,  -- the channel in which this is the player's one game
    dm TEXT NOT NULL CHECK (dm IN ('on', 'off', 'closed')),
    score INTEGER,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX one_game_in_a_channel ON seats (user_id, occupies) WHERE live;
CREATE INDEX seats_by_user ON seats (user_id, game_id);

CREATE TABLE actions (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER actions_follow_on BEFORE INSERT ON actions
WHEN (SELECT finished_at FROM games WHERE id = new.game_id) IS NOT NULL
  OR new.number != (SELECT coalesce(max(number) + 1, 0) FROM actions WHERE game_id = new.game_id)
BEGIN SELECT RAISE(ABORT, 'an action must be the next one of a live game'); END;

CREATE TRIGGER actions_stand BEFORE UPDATE ON actions
BEGIN SELECT RAISE(ABORT, 'actions are append-only'); END;

-- One row for each message that the bot keeps current. It is out of date while wanted > shown.
CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL CHECK (kind IN ('prompt', 'board', 'dm', 'private', 'alert', 'litter')),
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
    UNIQUE (game_id, kind, seat)
) STRICT;
CREATE INDEX messages_to_draw ON messages (due_at) WHERE wanted > shown;
CREATE INDEX messages_by_discord_id ON messages (message_id);

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL,
    UNIQUE (guild_id, number)
) STRICT;
CREATE UNIQUE INDEX one_current_season ON seasons (guild_id) WHERE ended_at IS NULL;

-- Where each player stood after each rated game. `number` orders games by when they ended.
CREATE TABLE ratings (
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    played_at REAL NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    change INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    PRIMARY KEY (number, seat),
    UNIQUE (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_player ON ratings (season_id, user_id, number);

-- Each player's latest row of ratings, in table order.
CREATE TABLE standings (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    played_at REAL NOT NULL,
    listed INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (season_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (season_id, rating DESC, user_id) WHERE listed;

-- How many listed players have each rating, so that a rank costs the same on any size of server.
CREATE TABLE rungs (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (season_id, rating)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER step_on AFTER INSERT ON standings BEGIN
    INSERT INTO rungs VALUES (new.season_id, new.rating, new.listed)
    ON CONFLICT DO UPDATE SET players = players + new.listed;
END;
CREATE TRIGGER step_off AFTER DELETE ON standings BEGIN
    UPDATE rungs SET players = players - old.listed
    WHERE season_id = old.season_id AND rating = old.rating;
END;
CREATE TRIGGER step_over AFTER UPDATE OF rating, listed ON standings BEGIN
    UPDATE rungs SET players = players - old.listed
    WHERE season_id = old.season_id AND rating = old.rating;
    INSERT INTO rungs VALUES (new.season_id, new.rating, new.listed)
    ON CONFLICT DO UPDATE SET players = players + new.listed;
END;

-- When the bot was last known to be up, and when it last did its daily chores.
CREATE TABLE marks (name TEXT PRIMARY KEY, at REAL NOT NULL) STRICT, WITHOUT ROWID;
