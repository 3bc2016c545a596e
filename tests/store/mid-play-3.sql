-- Written by release d440f90 in mid-play. The next line is what Discord held. Never edit it.
-- {"now": 1767225620.0, "server": 1456074443980800021, "channel": 1456074443980800024, "members": {"Ada": [1456074443980800026, 1456074443980800037], "Bo": [1456074443980800027, 1456074443980800038], "Cy": [1456074443980800028, 1456074443980800062], "Di": [1456074443980800029, 1456074443980800063], "Ed": [1456074443980800030, 1456074527866880001], "Flo": [1456074443980800031, 1456074527866880000], "Mo": [1456074443980800033, 1456074527866880002]}, "threads": [], "messages": [[1456074443980800035, 1456074443980800024], [1456074443980800052, 1456074443980800024], [1456074443980800060, 1456074443980800024], [1456074443980800049, 1456074443980800037], [1456074443980800055, 1456074443980800037], [1456074443980800042, 1456074443980800038], [1456074443980800072, 1456074443980800038], [1456074443980800065, 1456074443980800062], [1456074443980800257, 1456074443980800063]], "taps": {"2": ["Ada", 1456074443980800055, "lo:move:2:46:play KD"], "3": ["Di", 1456074443980800257, "lo:move:3:38:play 5C"], "4": ["Flo", 1456074443980800408, "lo:move:4:0:play 2S"]}}
PRAGMA application_id = 1280262987;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE actions (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(2,0,'play 2S');
INSERT INTO "actions" VALUES(2,1,'play 2C');
INSERT INTO "actions" VALUES(2,2,'play 3S');
INSERT INTO "actions" VALUES(2,3,'play 4H');
INSERT INTO "actions" VALUES(2,4,'play 2D');
INSERT INTO "actions" VALUES(2,5,'play 8C');
INSERT INTO "actions" VALUES(2,6,'play AH');
INSERT INTO "actions" VALUES(2,7,'play 5S');
INSERT INTO "actions" VALUES(2,8,'play 8D');
INSERT INTO "actions" VALUES(2,9,'play AS');
INSERT INTO "actions" VALUES(2,10,'play 7C');
INSERT INTO "actions" VALUES(2,11,'play 8S');
INSERT INTO "actions" VALUES(2,12,'play 4D');
INSERT INTO "actions" VALUES(2,13,'play 5H');
INSERT INTO "actions" VALUES(2,14,'play 5D');
INSERT INTO "actions" VALUES(2,15,'play AC');
INSERT INTO "actions" VALUES(2,16,'play 7S');
INSERT INTO "actions" VALUES(2,17,'play 3D');
INSERT INTO "actions" VALUES(2,18,'play 7D');
INSERT INTO "actions" VALUES(2,19,'play 7H');
INSERT INTO "actions" VALUES(2,20,'play 6S');
INSERT INTO "actions" VALUES(2,21,'play 9S');
INSERT INTO "actions" VALUES(2,22,'play 9D');
INSERT INTO "actions" VALUES(2,23,'play 4S');
INSERT INTO "actions" VALUES(2,24,'play 9H');
INSERT INTO "actions" VALUES(2,25,'play JD');
INSERT INTO "actions" VALUES(2,26,'play 6H');
INSERT INTO "actions" VALUES(2,27,'play JH');
INSERT INTO "actions" VALUES(2,28,'play 10C');
INSERT INTO "actions" VALUES(2,29,'play 6C');
INSERT INTO "actions" VALUES(2,30,'play 4C');
INSERT INTO "actions" VALUES(2,31,'play JC');
INSERT INTO "actions" VALUES(2,32,'play 10S');
INSERT INTO "actions" VALUES(2,33,'play 8H');
INSERT INTO "actions" VALUES(2,34,'play 2H');
INSERT INTO "actions" VALUES(2,35,'play 9C');
INSERT INTO "actions" VALUES(2,36,'play 3C');
INSERT INTO "actions" VALUES(2,37,'play QD');
INSERT INTO "actions" VALUES(2,38,'play 5C');
INSERT INTO "actions" VALUES(2,39,'play AD');
INSERT INTO "actions" VALUES(2,40,'play 10D');
INSERT INTO "actions" VALUES(2,41,'play 6D');
INSERT INTO "actions" VALUES(2,42,'play 3H');
INSERT INTO "actions" VALUES(2,43,'play 10H');
INSERT INTO "actions" VALUES(2,44,'play JS');
INSERT INTO "actions" VALUES(2,45,'play KC');
INSERT INTO "actions" VALUES(3,0,'play 2S');
INSERT INTO "actions" VALUES(3,1,'play 2C');
INSERT INTO "actions" VALUES(3,2,'play 3S');
INSERT INTO "actions" VALUES(3,3,'play 4H');
INSERT INTO "actions" VALUES(3,4,'play 2D');
INSERT INTO "actions" VALUES(3,5,'play 8C');
INSERT INTO "actions" VALUES(3,6,'play AH');
INSERT INTO "actions" VALUES(3,7,'play 5S');
INSERT INTO "actions" VALUES(3,8,'play 8D');
INSERT INTO "actions" VALUES(3,9,'play AS');
INSERT INTO "actions" VALUES(3,10,'play 7C');
INSERT INTO "actions" VALUES(3,11,'play 8S');
INSERT INTO "actions" VALUES(3,12,'play 4D');
INSERT INTO "actions" VALUES(3,13,'play 5H');
INSERT INTO "actions" VALUES(3,14,'play 5D');
INSERT INTO "actions" VALUES(3,15,'play AC');
INSERT INTO "actions" VALUES(3,16,'play 7S');
INSERT INTO "actions" VALUES(3,17,'play 3D');
INSERT INTO "actions" VALUES(3,18,'play 7D');
INSERT INTO "actions" VALUES(3,19,'play 7H');
INSERT INTO "actions" VALUES(3,20,'play 6S');
INSERT INTO "actions" VALUES(3,21,'play 9S');
INSERT INTO "actions" VALUES(3,22,'play 9D');
INSERT INTO "actions" VALUES(3,23,'play 4S');
INSERT INTO "actions" VALUES(3,24,'play 9H');
INSERT INTO "actions" VALUES(3,25,'play JD');
INSERT INTO "actions" VALUES(3,26,'play 6H');
INSERT INTO "actions" VALUES(3,27,'play JH');
INSERT INTO "actions" VALUES(3,28,'play 10C');
INSERT INTO "actions" VALUES(3,29,'play 6C');
INSERT INTO "actions" VALUES(3,30,'play 4C');
INSERT INTO "actions" VALUES(3,31,'play JC');
INSERT INTO "actions" VALUES(3,32,'play 10S');
INSERT INTO "actions" VALUES(3,33,'play 8H');
INSERT INTO "actions" VALUES(3,34,'play 2H');
INSERT INTO "actions" VALUES(3,35,'play 9C');
INSERT INTO "actions" VALUES(3,36,'play 3C');
INSERT INTO "actions" VALUES(3,37,'play QD');
CREATE TABLE bars (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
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
, capped INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "challenges" VALUES(1,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',1456074443980800026,1456074443980800027,'play-out','live',1,NULL,'accepted',1767225600.0,1767226200.0,1,0);
INSERT INTO "challenges" VALUES(2,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',1456074443980800026,1456074443980800027,'play-out','live',1,NULL,'accepted',1767225600.0,1767226200.0,2,0);
INSERT INTO "challenges" VALUES(3,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',1456074443980800028,1456074443980800029,'last-turn','daily',1,NULL,'accepted',1767225600.0,1767312000.0,3,0);
CREATE TABLE deeds (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at REAL NOT NULL,
    moderator_id INTEGER NOT NULL,
    deed TEXT NOT NULL,
    user_id INTEGER,
    detail TEXT NOT NULL
) STRICT;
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
    excused INTEGER NOT NULL DEFAULT 0, level TEXT, asked_pace TEXT NOT NULL DEFAULT 'live', asked_rated INTEGER NOT NULL DEFAULT 1, voided INTEGER NOT NULL DEFAULT 0,
    CHECK ((finished_at IS NULL) = (reason IS NULL)),
    CHECK ((finished_at IS NULL) = (wake_at IS NOT NULL))
) STRICT;
INSERT INTO "games" VALUES(1,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',0,'play-out','live',1,'3S,10S,KS,2S,5S,2C,8C,8S,8D,JH,7S,4H,2D,QH,AH,JD,7C,AS,QS,5H,4D,5D,AC,9H,3D,9D,7D,7H,6S,9S,KD,4S,10C,JS,6H,QC,QD,6C,4C,JC,KC,8H,2H,9C,3C,5C,10D,AD,6D,10H,3H,KH',1767225600.0,1767225600.0,1767225780.0,'remind',NULL,1767225600.0,0,'resigned',0,NULL,'live',1,0);
INSERT INTO "games" VALUES(2,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',0,'play-out','live',1,'3S,10S,KS,2S,5S,2C,8C,8S,8D,JH,7S,4H,2D,QH,AH,JD,7C,AS,QS,5H,4D,5D,AC,9H,3D,9D,7D,7H,6S,9S,KD,4S,10C,JS,6H,QC,QD,6C,4C,JC,KC,8H,2H,9C,3C,5C,10D,AD,6D,10H,3H,KH',1767225600.0,1767225600.0,1767225780.0,'remind',1767225720.0,NULL,NULL,NULL,0,NULL,'live',1,0);
INSERT INTO "games" VALUES(3,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',0,'last-turn','daily',1,'3S,10S,KS,2S,5S,2C,8C,8S,8D,JH,7S,4H,2D,QH,AH,JD,7C,AS,QS,5H,4D,5D,AC,9H,3D,9D,7D,7H,6S,9S,KD,4S,10C,JS,6H,QC,QD,6C,4C,JC,KC,8H,2H,9C,3C,5C,10D,AD,6D,10H,3H,KH',1767225600.0,1767225600.0,1767312000.0,'alert',1767225630.0,NULL,NULL,NULL,0,NULL,'daily',1,0);
INSERT INTO "games" VALUES(4,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',0,'play-out','daily',0,'3S,10S,KS,2S,5S,2C,8C,8S,8D,JH,7S,4H,2D,QH,AH,JD,7C,AS,QS,5H,4D,5D,AC,9H,3D,9D,7D,7H,6S,9S,KD,4S,10C,JS,6H,QC,QD,6C,4C,JC,KC,8H,2H,9C,3C,5C,10D,AD,6D,10H,3H,KH',1767225600.0,1767225600.0,1767830400.0,'close',1767830400.0,NULL,NULL,NULL,0,'easy','daily',0,0);
CREATE TABLE marks (name TEXT PRIMARY KEY, at REAL NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO "marks" VALUES('chores',1767225600.0);
INSERT INTO "marks" VALUES('heartbeat',1767225620.0);
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800026,1456074443980800021,'Ada');
INSERT INTO "members" VALUES(1456074443980800027,1456074443980800021,'Bo');
INSERT INTO "members" VALUES(1456074443980800028,1456074443980800021,'Cy');
INSERT INTO "members" VALUES(1456074443980800029,1456074443980800021,'Di');
INSERT INTO "members" VALUES(1456074443980800031,1456074443980800021,'Flo');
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
INSERT INTO "messages" VALUES(1,'board',NULL,1,0,'main',0,4,4,0.0,0,1456074443980800024,1456074443980800035,'simcord_interaction_1456074443980800036',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(2,'dm',NULL,1,0,'main',0,3,3,0.0,0,1456074443980800037,1456074443980800049,NULL,0.0,NULL,NULL);
INSERT INTO "messages" VALUES(3,'dm',NULL,1,1,'main',0,4,4,0.0,0,1456074443980800038,1456074443980800042,'simcord_interaction_1456074443980800046',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(7,'board',NULL,2,0,'main',0,49,49,0.0,0,1456074443980800024,1456074443980800052,'simcord_interaction_1456074443980800053',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(8,'dm',NULL,2,0,'main',0,74,74,0.0,0,1456074443980800037,1456074443980800055,'simcord_interaction_1456074443980800250',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(9,'dm',NULL,2,1,'main',0,67,67,0.0,0,1456074443980800038,1456074443980800072,'simcord_interaction_1456074443980800246',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(11,'board',NULL,3,0,'main',0,41,41,0.0,0,1456074443980800024,1456074443980800060,'simcord_interaction_1456074443980800061',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(12,'dm',NULL,3,0,'main',0,61,61,0.0,0,1456074443980800062,1456074443980800065,'simcord_interaction_1456074443980800403',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(13,'dm',NULL,3,1,'main',0,56,56,0.0,0,1456074443980800063,1456074443980800257,'simcord_interaction_1456074443980800395',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(19,'private',NULL,4,0,'main',0,1,1,0.0,0,1456074443980800024,1456074443980800408,'simcord_interaction_1456074443980800407',1767226440.0,NULL,NULL);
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
INSERT INTO "ratings" VALUES(1,0,1,1,1456074443980800026,1767225600.0,2.76353894931404973087e+01,8.06590141354368,1105,105,1,0,0,0);
INSERT INTO "ratings" VALUES(1,1,1,1,1456074443980800027,1767225600.0,2.23646105068595026912e+01,8.06590141354368,895,-105,0,1,0,0);
CREATE TABLE rungs (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (season_id, rating)
) STRICT, WITHOUT ROWID;
INSERT INTO "rungs" VALUES(1,895,1);
INSERT INTO "rungs" VALUES(1,1105,1);
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL,
    UNIQUE (guild_id, number)
) STRICT;
INSERT INTO "seasons" VALUES(1,1456074443980800021,1,1767225600.0,NULL);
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
INSERT INTO "seats" VALUES(1,0,1456074443980800026,0,1456074443980800024,'on',-5);
INSERT INTO "seats" VALUES(1,1,1456074443980800027,0,1456074443980800024,'on',-5);
INSERT INTO "seats" VALUES(2,0,1456074443980800026,1,1456074443980800024,'on',NULL);
INSERT INTO "seats" VALUES(2,1,1456074443980800027,1,1456074443980800024,'on',NULL);
INSERT INTO "seats" VALUES(3,0,1456074443980800028,1,1456074443980800024,'on',NULL);
INSERT INTO "seats" VALUES(3,1,1456074443980800029,1,1456074443980800024,'on',NULL);
INSERT INTO "seats" VALUES(4,0,1456074443980800031,1,NULL,'off',NULL);
INSERT INTO "seats" VALUES(4,1,0,1,NULL,'off',NULL);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    ending TEXT NOT NULL DEFAULT 'play-out',
    pace TEXT NOT NULL DEFAULT 'live',
    threads INTEGER NOT NULL DEFAULT 0,
    removed_at REAL
) STRICT;
INSERT INTO "servers" VALUES(1456074443980800021,'play-out','live',0,NULL);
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
INSERT INTO "standings" VALUES(1,1456074443980800026,1105,1,0,0,1767225600.0,1);
INSERT INTO "standings" VALUES(1,1456074443980800027,895,0,1,0,1767225600.0,1);
CREATE TABLE users (
    user_id INTEGER PRIMARY KEY,
    by_dm INTEGER NOT NULL DEFAULT 1,
    text_board INTEGER NOT NULL DEFAULT 0,
    alerts INTEGER NOT NULL DEFAULT 1,
    challenges INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER
) STRICT;
INSERT INTO "users" VALUES(1456074443980800026,1,0,1,1,1456074443980800037);
INSERT INTO "users" VALUES(1456074443980800027,1,0,1,1,1456074443980800038);
INSERT INTO "users" VALUES(1456074443980800028,1,0,1,1,1456074443980800062);
INSERT INTO "users" VALUES(1456074443980800029,1,0,1,1,1456074443980800063);
CREATE UNIQUE INDEX one_open_challenge
    ON challenges (channel_id, challenger_id, coalesce(opponent_id, 0)) WHERE state = 'open';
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
CREATE INDEX messages_to_draw ON messages (due_at) WHERE wanted > shown;
CREATE INDEX messages_by_discord_id ON messages (message_id);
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
CREATE INDEX games_by_server ON games (guild_id);
CREATE INDEX deeds_by_server ON deeds (guild_id);
CREATE INDEX stale_ratings ON ratings (number) WHERE stale;
CREATE INDEX standings_by_last_game ON standings (season_id, played_at) WHERE listed;
CREATE INDEX standings_in_order ON standings (season_id, listed, rating DESC, user_id);
CREATE INDEX practice_results ON games (id, level, winner) WHERE level IS NOT NULL;
CREATE INDEX seats_by_user ON seats (user_id, game_id, live, score);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',3);
INSERT INTO "sqlite_sequence" VALUES('messages',19);
INSERT INTO "sqlite_sequence" VALUES('games',4);
COMMIT;
