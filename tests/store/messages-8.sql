-- Written by release 50f64ee, with one message of each kind that stays posted. Never edit it.
PRAGMA application_id = 1280262987;
PRAGMA user_version = 8;
BEGIN TRANSACTION;
CREATE TABLE absences (
    user_id INTEGER NOT NULL,
    began REAL NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (user_id, began)
) STRICT, WITHOUT ROWID;
CREATE TABLE actions (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;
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
CREATE TABLE bans (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE bars (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) STRICT, WITHOUT ROWID;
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
, capped INTEGER NOT NULL DEFAULT 0, queued INTEGER NOT NULL DEFAULT 0, closed_at REAL, best_of INTEGER NOT NULL DEFAULT 1) STRICT;
INSERT INTO "challenges" VALUES(1,1456074443980800025,1456074443980800028,'#lockout-demo, Simulated Discord',1456074443980800030,1456074443980800031,'play-out','live',1,NULL,'accepted',1767225600.0,1767226200.0,1,0,0,1767225600.0,1);
INSERT INTO "challenges" VALUES(2,1456074443980800025,1456074443980800028,'#lockout-demo, Simulated Discord',1456074443980800032,1456074443980800031,'play-out','daily',1,NULL,'accepted',1767226562.0,1767312962.0,3,0,0,1767226562.0,1);
INSERT INTO "challenges" VALUES(3,1456074443980800025,1456074443980800028,'#lockout-demo, Simulated Discord',1456074443980800030,1456074443980800034,'play-out','daily',1,NULL,'open',1767226562.0,1767312962.0,NULL,0,0,NULL,1);
INSERT INTO "challenges" VALUES(4,1456074443980800025,1456074443980800028,'#lockout-demo, Simulated Discord',1456074443980800030,NULL,'play-out','daily',1,NULL,'open',1767226882.0,1767313282.0,NULL,0,1,NULL,1);
CREATE TABLE crowns (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE days_away (day INTEGER PRIMARY KEY) STRICT;
CREATE TABLE deeds (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at REAL NOT NULL,
    moderator_id INTEGER NOT NULL,
    deed TEXT NOT NULL,
    user_id INTEGER,
    detail TEXT NOT NULL
) STRICT;
INSERT INTO "deeds" VALUES(1,1456074443980800025,1767225600.0,1456074443980800034,'choice',NULL,'["results_in", 1456074443980800028]');
INSERT INTO "deeds" VALUES(2,1456074443980800025,1767225600.0,1456074443980800034,'choice',NULL,'["seasons_in", 1456074443980800028]');
INSERT INTO "deeds" VALUES(3,1456074443980800025,1767226501.0,1456074443980800034,'void',NULL,'1');
INSERT INTO "deeds" VALUES(4,1456074443980800025,1767226501.0,1456074443980800034,'create',NULL,'1');
INSERT INTO "deeds" VALUES(5,1456074443980800025,1767226501.0,1456074443980800034,'start',NULL,'1');
INSERT INTO "deeds" VALUES(6,1456074443980800025,1767226562.0,1456074443980800034,'create',NULL,'2');
INSERT INTO "deeds" VALUES(7,1456074443980800025,1767226562.0,1456074443980800034,'create',NULL,'3');
INSERT INTO "deeds" VALUES(8,1456074443980800025,1767226882.0,1456074443980800034,'choice',NULL,'["lobby_in", 1456074443980800028]');
CREATE TABLE entrants (
    id INTEGER PRIMARY KEY,  -- in the order of joining
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    seed INTEGER NOT NULL DEFAULT 0,  -- from 1, once it has begun
    won INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament_id, user_id)
) STRICT;
INSERT INTO "entrants" VALUES(1,1,1456074443980800030,'in',1,1);
INSERT INTO "entrants" VALUES(2,1,1456074443980800031,'in',2,0);
INSERT INTO "entrants" VALUES(3,2,1456074443980800030,'in',0,0);
INSERT INTO "entrants" VALUES(4,2,1456074443980800031,'in',0,0);
INSERT INTO "entrants" VALUES(5,3,1456074443980800030,'unconfirmed',0,0);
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
    excused INTEGER NOT NULL DEFAULT 0, level TEXT, asked_pace TEXT NOT NULL DEFAULT 'live', asked_rated INTEGER NOT NULL DEFAULT 1, voided INTEGER NOT NULL DEFAULT 0, held_since REAL, parent_id INTEGER, set_aside INTEGER NOT NULL DEFAULT 0, called_off TEXT, mode TEXT NOT NULL DEFAULT 'challenge', assisted INTEGER NOT NULL DEFAULT 0, waiter INTEGER, off_offered_by INTEGER, slowed_at INTEGER, bank REAL, match_id INTEGER, tournament_id INTEGER, round INTEGER,
    CHECK ((finished_at IS NULL) = (reason IS NULL)),
    CHECK ((finished_at IS NULL) = (wake_at IS NOT NULL))
) STRICT;
INSERT INTO "games" VALUES(1,1456074443980800025,1456074443980800028,'#lockout-demo, Simulated Discord',0,'play-out','live',0,'3S,10S,KS,2S,5S,2C,8C,8S,8D,JH,7S,4H,2D,QH,AH,JD,7C,AS,QS,5H,4D,5D,AC,9H,3D,9D,7D,7H,6S,9S,KD,4S,10C,JS,6H,QC,QD,6C,4C,JC,KC,8H,2H,9C,3C,5C,10D,AD,6D,10H,3H,KH',1767225600.0,1767225600.0,1767225780.0,'remind',NULL,1767225600.0,0,'resigned',0,NULL,'live',1,1,NULL,NULL,0,NULL,'challenge',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,1456074443980800025,1456078223048704016,'#lockout-demo, Simulated Discord',0,'play-out','rapid',0,'3S,10S,KS,2S,5S,2C,8C,8S,8D,JH,7S,4H,2D,QH,AH,JD,7C,AS,QS,5H,4D,5D,AC,9H,3D,9D,7D,7H,6S,9S,KD,4S,10C,JS,6H,QC,QD,6C,4C,JC,KC,8H,2H,9C,3C,5C,10D,AD,6D,10H,3H,KH',1767226501.0,1767226501.0,1767226801.0,'remind',NULL,1767226501.0,0,'resigned',0,NULL,'rapid',0,0,NULL,1456074443980800028,0,NULL,'tournament',0,NULL,NULL,NULL,300.0,NULL,1,1);
INSERT INTO "games" VALUES(3,1456074443980800025,1456074443980800028,'#lockout-demo, Simulated Discord',0,'play-out','daily',1,'3S,10S,KS,2S,5S,2C,8C,8S,8D,JH,7S,4H,2D,QH,AH,JD,7C,AS,QS,5H,4D,5D,AC,9H,3D,9D,7D,7H,6S,9S,KD,4S,10C,JS,6H,QC,QD,6C,4C,JC,KC,8H,2H,9C,3C,5C,10D,AD,6D,10H,3H,KH',1767226562.0,1767226562.0,1767312962.0,'remind',1767305762.0,NULL,NULL,NULL,0,NULL,'daily',1,0,NULL,NULL,0,NULL,'challenge',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE marks (name TEXT PRIMARY KEY, at REAL NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO "marks" VALUES('backup tried',1767225600.0);
INSERT INTO "marks" VALUES('chores',1767225600.0);
INSERT INTO "marks" VALUES('given back',1767225600.0);
INSERT INTO "marks" VALUES('heartbeat',1.76722688787352609635e+09);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    best_of INTEGER NOT NULL,
    stopped INTEGER NOT NULL DEFAULT 0  -- before it was decided
) STRICT;
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800030,1456074443980800025,'Ada');
INSERT INTO "members" VALUES(1456074443980800031,1456074443980800025,'Bo');
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800025,'Cy');
INSERT INTO "members" VALUES(1456074443980800034,1456074443980800025,'Mo');
CREATE TABLE "messages" (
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
    season_id INTEGER REFERENCES seasons ON DELETE CASCADE, guild_id INTEGER REFERENCES servers ON DELETE CASCADE, subject INTEGER,
    UNIQUE (game_id, kind, seat)
) STRICT;
INSERT INTO "messages" VALUES(1,'board',NULL,1,0,'main',0,5,5,1767226501.0,0,1456074443980800028,1456074443980800042,'simcord_interaction_1456074443980800043',1767226440.0,NULL,NULL,2,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(3,'dm',NULL,1,0,'main',0,4,4,1767226501.0,0,1456074443980800044,1456074443980800059,NULL,0.0,NULL,NULL,2,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(4,'dm',NULL,1,1,'main',0,6,6,1767226501.0,0,1456074443980800045,1456074443980800049,'simcord_interaction_1456074443980800055',1767226440.0,NULL,NULL,2,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(6,'result',NULL,1,0,'main',0,2,2,1767226501.0,0,1456074443980800028,1456074443980800061,NULL,0.0,NULL,NULL,2,NULL,1456074443980800025,1456074443980800030);
INSERT INTO "messages" VALUES(10,'season',NULL,NULL,0,'main',0,1,1,1767226500.01,0,1456074443980800028,1456078218896343040,NULL,0.0,NULL,NULL,2,1,1456074443980800025,NULL);
INSERT INTO "messages" VALUES(11,'puzzle',NULL,NULL,0,'main',0,1,1,1767226500.01,0,1456074443980800028,1456078218896343041,NULL,0.0,NULL,NULL,2,NULL,1456074443980800025,11);
INSERT INTO "messages" VALUES(12,'title',NULL,NULL,0,'main',0,1,1,1767226501.0,0,1456074443980800028,1456078223048704006,NULL,0.0,NULL,NULL,2,1,1456074443980800025,NULL);
INSERT INTO "messages" VALUES(14,'tournament',NULL,NULL,0,'main',0,8,8,1767226501.0,0,1456074443980800028,1456078223048704009,NULL,0.0,NULL,NULL,3,NULL,1456074443980800025,1);
INSERT INTO "messages" VALUES(16,'dm',NULL,2,0,'main',0,4,4,1767226501.0,0,1456074443980800044,1456078223048704036,NULL,0.0,NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(17,'dm',NULL,2,1,'main',0,3,3,1767226501.0,0,1456074443980800045,1456078223048704021,NULL,0.0,NULL,NULL,2,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(18,'board',NULL,2,0,'main',0,3,3,1767226501.0,0,1456078223048704016,1456078223048704023,NULL,0.0,NULL,NULL,2,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(20,'private',NULL,2,1,'main',0,2,2,0.0,0,1456074443980800028,1456078223048704028,'simcord_interaction_1456078223048704027',1767227341.0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(21,'result',NULL,2,0,'main',0,1,1,1767226501.0,0,1456074443980800028,1456078223048704033,NULL,0.0,NULL,NULL,2,NULL,1456074443980800025,NULL);
INSERT INTO "messages" VALUES(23,'podium',NULL,NULL,0,'main',0,1,1,1767226501.0,0,1456074443980800028,1456078223048704035,NULL,0.0,NULL,NULL,2,NULL,1456074443980800025,1);
INSERT INTO "messages" VALUES(25,'board',NULL,3,0,'main',0,3,3,0.0,0,1456074443980800028,1456078478901248004,'simcord_interaction_1456078478901248005',1767227402.0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(27,'dm',NULL,3,1,'main',0,1,1,1767226562.0,0,1456074443980800045,1456078478901248008,NULL,0.0,NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(28,'alert',NULL,3,0,'main',0,1,1,1767226562.0,0,1456074443980800028,1456078478901248006,NULL,0.0,NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(30,'private',NULL,3,1,'main',0,1,1,0.0,0,1456074443980800028,1456078478901248011,'simcord_interaction_1456078478901248010',1767227402.0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(31,'prompt',3,NULL,0,'main',0,1,1,0.0,0,1456074443980800028,1456078478901248014,'simcord_interaction_1456078478901248013',1767227402.0,NULL,NULL,2,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(32,'tournament',NULL,NULL,0,'main',0,4,4,1767226567.0,0,1456074443980800028,1456078478901248017,NULL,0.0,NULL,NULL,3,NULL,1456074443980800025,2);
INSERT INTO "messages" VALUES(34,'tournament',NULL,NULL,0,'main',0,3,3,1767226862.01,0,1456074443980800028,1456078478901248024,NULL,0.0,NULL,NULL,3,NULL,1456074443980800025,3);
INSERT INTO "messages" VALUES(35,'check-in',NULL,NULL,0,'main',0,1,1,1767226862.01,0,1456074443980800028,1456079737234391040,NULL,0.0,NULL,NULL,2,NULL,1456074443980800025,3);
INSERT INTO "messages" VALUES(36,'lobby',NULL,NULL,0,'main',0,2,2,1767226887.0,0,1456074443980800028,1456079821078528002,NULL,0.0,NULL,NULL,3,NULL,1456074443980800025,NULL);
INSERT INTO "messages" VALUES(37,'call',NULL,NULL,0,'main',0,1,1,1767226882.0,0,1456074443980800028,1456079821078528008,NULL,0.0,NULL,NULL,2,NULL,1456074443980800025,4);
INSERT INTO "messages" VALUES(38,'waiting',4,NULL,0,'main',0,1,1,0.0,0,1456074443980800028,1456079821078528007,'simcord_interaction_1456079821078528006',1767227722.0,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "messages" VALUES(39,'hello',NULL,NULL,0,'main',0,1,1,1767226882.0,0,1456074443980800028,1456079821078528011,NULL,0.0,NULL,NULL,2,NULL,1456074443980800025,NULL);
CREATE TABLE misses (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    waits INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;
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
INSERT INTO "pairings" VALUES(1,1,0,1,2,'first',1,2);
CREATE TABLE pings (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    wanted INTEGER NOT NULL,
    called_at REAL NOT NULL DEFAULT 0,
    called_by INTEGER,  -- the row of `messages` that last named them
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "pings" VALUES(1456074443980800025,1456074443980800034,1,1767226882.0,37);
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
    drawn INTEGER NOT NULL, stale INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (number, seat),
    UNIQUE (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE TABLE rungs (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (season_id, rating)
) STRICT, WITHOUT ROWID;
INSERT INTO "rungs" VALUES(1,895,0);
INSERT INTO "rungs" VALUES(1,1105,0);
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL, title_games INTEGER NOT NULL DEFAULT 0, channel_id INTEGER,
    UNIQUE (guild_id, number)
) STRICT;
INSERT INTO "seasons" VALUES(1,1456074443980800025,1,1767225600.0,1767226500.01,5,1456074443980800028);
INSERT INTO "seasons" VALUES(2,1456074443980800025,2,1767226500.01,NULL,0,NULL);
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
INSERT INTO "seats" VALUES(1,0,1456074443980800030,0,1456074443980800028,'on',-5);
INSERT INTO "seats" VALUES(1,1,1456074443980800031,0,1456074443980800028,'on',-5);
INSERT INTO "seats" VALUES(2,0,1456074443980800030,0,-2,'on',-5);
INSERT INTO "seats" VALUES(2,1,1456074443980800031,0,-2,'on',-5);
INSERT INTO "seats" VALUES(3,0,1456074443980800032,1,1456074443980800028,'off',NULL);
INSERT INTO "seats" VALUES(3,1,1456074443980800031,1,1456074443980800028,'on',NULL);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    ending TEXT NOT NULL DEFAULT 'play-out',
    pace TEXT NOT NULL DEFAULT 'live',
    threads INTEGER NOT NULL DEFAULT 0,
    removed_at REAL
, language TEXT NOT NULL DEFAULT 'en', lobby_in INTEGER, results_in INTEGER, seasons_in INTEGER, puzzle_in INTEGER, puzzle_hour INTEGER NOT NULL DEFAULT 9, champion_role INTEGER, zone TEXT NOT NULL DEFAULT 'UTC', greeted INTEGER NOT NULL DEFAULT 0, month INTEGER, puzzle_posted INTEGER, chosen_language TEXT) STRICT;
INSERT INTO "servers" VALUES(1456074443980800025,'play-out','live',0,NULL,'en',1456074443980800028,1456074443980800028,1456074443980800028,1456074443980800028,0,NULL,'UTC',1,24313,11,NULL);
CREATE TABLE spent_games (pair BLOB NOT NULL, started_at REAL NOT NULL) STRICT;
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
CREATE TABLE titles (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (season_id, user_id)
) STRICT, WITHOUT ROWID;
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
INSERT INTO "tournaments" VALUES(1,1456074443980800025,1456074443980800028,'#lockout-demo, Simulated Discord','Cup','knockout',NULL,'play-out','rapid',1,NULL,0,'over',1767226501.0,NULL,1,NULL);
INSERT INTO "tournaments" VALUES(2,1456074443980800025,1456074443980800028,'#lockout-demo, Simulated Discord','Next','swiss',NULL,'play-out','rapid',1,1767227162.0,0,'check-in',1767226562.0,1767227162.0,0,NULL);
INSERT INTO "tournaments" VALUES(3,1456074443980800025,1456074443980800028,'#lockout-demo, Simulated Discord','Later','swiss',NULL,'play-out','rapid',1,1767227762.0,0,'check-in',1767226862.01,1767227762.0,0,NULL);
CREATE TABLE users (
    user_id INTEGER PRIMARY KEY,
    by_dm INTEGER NOT NULL DEFAULT 1,
    text_board INTEGER NOT NULL DEFAULT 0,
    alerts INTEGER NOT NULL DEFAULT 1,
    challenges INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER
, language TEXT NOT NULL DEFAULT 'en', confirm INTEGER NOT NULL DEFAULT 0, games_played INTEGER NOT NULL DEFAULT 0, chosen_language TEXT) STRICT;
INSERT INTO "users" VALUES(1456074443980800030,1,0,1,1,1456074443980800044,'en',0,0,NULL);
INSERT INTO "users" VALUES(1456074443980800031,1,0,1,1,1456074443980800045,'en',0,0,NULL);
INSERT INTO "users" VALUES(1456074443980800032,0,0,1,1,NULL,'en',0,0,NULL);
CREATE INDEX challenges_by_expiry ON challenges (expires_at) WHERE state = 'open';
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, created_at);
CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX challenges_by_game ON challenges (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX live_games ON games (guild_id, channel_id) WHERE finished_at IS NULL;
CREATE TRIGGER one_result BEFORE UPDATE OF finished_at, winner, reason ON games
WHEN old.finished_at IS NOT NULL
BEGIN SELECT RAISE(ABORT, 'the game already has a result'); END;
CREATE UNIQUE INDEX one_game_in_a_channel ON seats (user_id, occupies) WHERE live;
CREATE TRIGGER actions_follow_on BEFORE INSERT ON actions
WHEN (SELECT finished_at FROM games WHERE id = new.game_id) IS NOT NULL
  OR new.number != (SELECT coalesce(max(number) + 1, 0) FROM actions WHERE game_id = new.game_id)
BEGIN SELECT RAISE(ABORT, 'an action must be the next one of a live game'); END;
CREATE TRIGGER actions_stand BEFORE UPDATE ON actions
BEGIN SELECT RAISE(ABORT, 'actions are append-only'); END;
CREATE UNIQUE INDEX one_current_season ON seasons (guild_id) WHERE ended_at IS NULL;
CREATE INDEX ratings_by_player ON ratings (season_id, user_id, number);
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
CREATE INDEX games_to_think_about ON games (id) WHERE stage = 'think' AND finished_at IS NULL;
CREATE TRIGGER first_member AFTER INSERT ON members
WHEN new.guild_id != 0 AND NOT EXISTS (SELECT 1 FROM servers WHERE guild_id = new.guild_id)
BEGIN INSERT INTO servers (guild_id) VALUES (new.guild_id); END;
CREATE INDEX members_by_server ON members (guild_id);
CREATE INDEX deeds_by_server ON deeds (guild_id);
CREATE INDEX stale_ratings ON ratings (number) WHERE stale;
CREATE INDEX standings_by_last_game ON standings (season_id, played_at) WHERE listed;
CREATE INDEX standings_in_order ON standings (season_id, listed, rating DESC, user_id);
CREATE INDEX seats_by_user ON seats (user_id, game_id, live, score);
CREATE INDEX messages_to_draw ON messages (urgency, due_at) WHERE wanted > shown;
CREATE INDEX messages_by_discord_id ON messages (message_id);
CREATE INDEX spent_by_pair ON spent_games (pair);
CREATE INDEX practice_results ON games (id, level, winner, assisted) WHERE level IS NOT NULL;
CREATE INDEX solvers ON attempts (puzzle) WHERE solved;
CREATE INDEX servers_on_the_calendar ON servers (guild_id)
    WHERE coalesce(lobby_in, seasons_in, puzzle_in) IS NOT NULL;
CREATE INDEX notices ON messages (guild_id, kind) WHERE guild_id IS NOT NULL;
CREATE UNIQUE INDEX one_open_challenge
    ON challenges (channel_id, challenger_id, coalesce(opponent_id, 0), pace) WHERE state = 'open';
CREATE INDEX waiting ON challenges (guild_id) WHERE state = 'open' AND opponent_id IS NULL;
CREATE INDEX games_by_server ON games (guild_id, started_at);
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX tournaments_by_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX games_by_tournament ON games (tournament_id) WHERE tournament_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('messages',39);
INSERT INTO "sqlite_sequence" VALUES('challenges',4);
INSERT INTO "sqlite_sequence" VALUES('games',3);
INSERT INTO "sqlite_sequence" VALUES('news',3);
INSERT INTO "sqlite_sequence" VALUES('tournaments',3);
COMMIT;
