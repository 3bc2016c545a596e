-- The dump of schema 14, migrated to schema 15. Never edit it.
PRAGMA application_id = 1280262987;
PRAGMA user_version = 15;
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
INSERT INTO "actions" VALUES(1,0,'play JH');
INSERT INTO "actions" VALUES(1,1,'play 4C');
INSERT INTO "actions" VALUES(1,2,'play KC');
INSERT INTO "actions" VALUES(1,3,'play 2S');
INSERT INTO "actions" VALUES(1,4,'play QD');
INSERT INTO "actions" VALUES(1,5,'play 9C');
INSERT INTO "actions" VALUES(1,6,'play 5C');
INSERT INTO "actions" VALUES(1,7,'play 3S');
INSERT INTO "actions" VALUES(1,8,'play QC 3');
INSERT INTO "actions" VALUES(1,9,'play 8D');
INSERT INTO "actions" VALUES(1,10,'play AH');
INSERT INTO "actions" VALUES(1,11,'play JD');
INSERT INTO "actions" VALUES(1,12,'play 5H');
INSERT INTO "actions" VALUES(1,13,'play 7H');
INSERT INTO "actions" VALUES(1,14,'play 6H');
INSERT INTO "actions" VALUES(1,15,'play 4S');
INSERT INTO "actions" VALUES(1,16,'play 3H');
INSERT INTO "actions" VALUES(1,17,'play 7C');
INSERT INTO "actions" VALUES(1,18,'play KD A');
INSERT INTO "actions" VALUES(1,19,'play 5D');
INSERT INTO "actions" VALUES(1,20,'play 2D');
INSERT INTO "actions" VALUES(1,21,'play 10H');
INSERT INTO "actions" VALUES(1,22,'play 4D');
INSERT INTO "actions" VALUES(1,23,'play 8C');
INSERT INTO "actions" VALUES(1,24,'play 10C');
INSERT INTO "actions" VALUES(1,25,'play 9S');
INSERT INTO "actions" VALUES(1,26,'play JC 2');
INSERT INTO "actions" VALUES(1,27,'play 10D');
INSERT INTO "actions" VALUES(1,28,'discard 6C');
INSERT INTO "actions" VALUES(1,29,'play 8H');
INSERT INTO "actions" VALUES(1,30,'play JS 4');
INSERT INTO "actions" VALUES(1,31,'play QS A');
INSERT INTO "actions" VALUES(1,32,'play KH A');
INSERT INTO "actions" VALUES(1,33,'play 8S');
INSERT INTO "actions" VALUES(1,34,'play 5S');
INSERT INTO "actions" VALUES(1,35,'play 9D');
INSERT INTO "actions" VALUES(1,36,'play 2H');
INSERT INTO "actions" VALUES(1,37,'play 9H');
INSERT INTO "actions" VALUES(1,38,'play QH 3');
INSERT INTO "actions" VALUES(1,39,'play 6D');
INSERT INTO "actions" VALUES(1,40,'play 7S');
INSERT INTO "actions" VALUES(1,41,'pass');
INSERT INTO "actions" VALUES(1,42,'play 10S');
INSERT INTO "actions" VALUES(1,43,'pass');
INSERT INTO "actions" VALUES(1,44,'play 6S');
INSERT INTO "actions" VALUES(1,45,'pass');
INSERT INTO "actions" VALUES(1,46,'play KS');
INSERT INTO "actions" VALUES(1,47,'pass');
INSERT INTO "actions" VALUES(1,48,'play 7D');
INSERT INTO "actions" VALUES(3,0,'play JH');
INSERT INTO "actions" VALUES(3,1,'play 4C');
INSERT INTO "actions" VALUES(3,2,'play KC');
INSERT INTO "actions" VALUES(3,3,'play 2S');
INSERT INTO "actions" VALUES(3,4,'play QD');
INSERT INTO "actions" VALUES(3,5,'play 9C');
INSERT INTO "actions" VALUES(3,6,'play 5C');
INSERT INTO "actions" VALUES(3,7,'play 3S');
INSERT INTO "actions" VALUES(3,8,'play QC 3');
CREATE TABLE attempts (
    user_id INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    on_the_day INTEGER NOT NULL,  -- It was begun on its own day, so it counts for the streak.
    solved INTEGER NOT NULL DEFAULT 0,
    misses INTEGER NOT NULL DEFAULT 0,
    last_miss TEXT,  -- so that a double tap is one miss
    shared_in INTEGER, revealed INTEGER NOT NULL DEFAULT 0,  -- a channel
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
, capped INTEGER NOT NULL DEFAULT 0, queued INTEGER NOT NULL DEFAULT 0, closed_at REAL, best_of INTEGER NOT NULL DEFAULT 1, turns_daily INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "challenges" VALUES(1,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',1456074443980800026,1456074443980800027,'play-out','live',1,NULL,'accepted',1767225600.0,1767226200.0,1,0,0,NULL,1,0);
INSERT INTO "challenges" VALUES(2,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',1456074443980800028,1456074443980800026,'play-out','live',1,NULL,'accepted',1767225600.0,1767226200.0,2,0,0,NULL,1,0);
INSERT INTO "challenges" VALUES(3,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',1456074443980800026,1456074443980800027,'play-out','daily',1,NULL,'accepted',1767225600.0,1767312000.0,3,0,0,NULL,1,0);
INSERT INTO "challenges" VALUES(4,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',1456074443980800028,NULL,'play-out','daily',1,NULL,'open',1767225600.0,1767312000.0,NULL,0,0,NULL,1,0);
INSERT INTO "challenges" VALUES(5,1456074443980800317,1456074443980800320,'#games, Elsewhere',1456074443980800026,-1,'play-out','daily',1,NULL,'accepted',1767225600.0,1767312000.0,5,0,0,NULL,1,0);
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
INSERT INTO "deeds" VALUES(1,1456074443980800317,1767225600.0,1456074443980800323,'defaults',NULL,'{"ending": "play-out", "pace": "daily", "threads": false}');
INSERT INTO "deeds" VALUES(2,1456074443980800317,1767225600.0,1456074443980800323,'season',NULL,'2');
CREATE TABLE entrants (
    id INTEGER PRIMARY KEY,  -- in the order of joining
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    seed INTEGER NOT NULL DEFAULT 0,  -- from 1, once it has begun
    won INTEGER NOT NULL DEFAULT 0, no_show INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament_id, user_id)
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
    wake_at REAL,

    -- The result is stored, so that no later ruling can change it.
    finished_at REAL,
    winner INTEGER CHECK (winner IN (0, 1)),
    reason TEXT,
    level TEXT, asked_pace TEXT NOT NULL DEFAULT 'live', asked_rated INTEGER NOT NULL DEFAULT 1, voided INTEGER NOT NULL DEFAULT 0, parent_id INTEGER, set_aside INTEGER NOT NULL DEFAULT 0, called_off TEXT, mode TEXT NOT NULL DEFAULT 'challenge', assisted INTEGER NOT NULL DEFAULT 0, stayed INTEGER, off_offered_by INTEGER, slowed_at INTEGER, match_id INTEGER, tournament_id INTEGER, round INTEGER, follows INTEGER, clock TEXT NOT NULL DEFAULT '{}', computer_to_move INTEGER NOT NULL DEFAULT 0, retry_of INTEGER,
    CHECK ((finished_at IS NULL) = (reason IS NULL)),
    CHECK ((finished_at IS NULL) = (wake_at IS NOT NULL))
) STRICT;
INSERT INTO "games" VALUES(1,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',0,'play-out','live',1,'AH,JH,QD,5H,KC,8D,9C,6D,4C,7C,QC,2S,5C,3S,10C,8C,5D,10H,JD,6H,7H,2D,4D,4S,3H,6C,KD,5S,3C,2H,9D,2C,9S,10D,JC,8H,QS,JS,KH,3D,7S,8S,AC,9H,AS,6S,QH,10S,4H,AD,7D,KS',1767225600.0,1767225600.0,NULL,1767225600.0,0,'score',NULL,'live',1,0,NULL,0,NULL,'challenge',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',0,NULL);
INSERT INTO "games" VALUES(2,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',0,'play-out','live',1,'3S,10S,KS,2S,5S,2C,8C,8S,8D,JH,7S,4H,2D,QH,AH,JD,7C,AS,QS,5H,4D,5D,AC,9H,3D,9D,7D,7H,6S,9S,KD,4S,10C,JS,6H,QC,QD,6C,4C,JC,KC,8H,2H,9C,3C,5C,10D,AD,6D,10H,3H,KH',1767225600.0,1767225600.0,NULL,1767225600.0,0,'resigned',NULL,'live',1,0,NULL,0,NULL,'challenge',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',0,NULL);
INSERT INTO "games" VALUES(3,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',0,'play-out','daily',1,'AH,JH,QD,5H,KC,8D,9C,6D,4C,7C,QC,2S,5C,3S,10C,8C,5D,10H,JD,6H,7H,2D,4D,4S,3H,6C,KD,5S,3C,2H,9D,2C,9S,10D,JC,8H,QS,JS,KH,3D,7S,8S,AC,9H,AS,6S,QH,10S,4H,AD,7D,KS',1767225600.0,1767225600.0,30.0,NULL,NULL,NULL,NULL,'daily',1,0,NULL,0,NULL,'challenge',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"mover":1,"left":86400.0,"allowed":86400,"bank":0,"stage":"alert","held":0,"away_until":null,"yet_to_tap":[]}',0,NULL);
INSERT INTO "games" VALUES(4,1456074443980800021,1456074443980800024,'#lockout-demo, Simulated Discord',0,'play-out','daily',0,'AH,JH,QD,5H,KC,8D,9C,6D,4C,7C,QC,2S,5C,3S,10C,8C,5D,10H,JD,6H,7H,2D,4D,4S,3H,6C,KD,5S,3C,2H,9D,2C,9S,10D,JC,8H,QS,JS,KH,3D,7S,8S,AC,9H,AS,6S,QH,10S,4H,AD,7D,KS',1767225600.0,1767225600.0,604800.0,NULL,NULL,NULL,'easy','daily',0,0,NULL,0,NULL,'practice',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"at":0.0}',0,NULL);
INSERT INTO "games" VALUES(5,1456074443980800317,1456074443980800320,'#games, Elsewhere',0,'play-out','daily',1,'3S,10S,KS,2S,5S,2C,8C,8S,8D,JH,7S,4H,2D,QH,AH,JD,7C,AS,QS,5H,4D,5D,AC,9H,3D,9D,7D,7H,6S,9S,KD,4S,10C,JS,6H,QC,QD,6C,4C,JC,KC,8H,2H,9C,3C,5C,10D,AD,6D,10H,3H,KH',1767225600.0,1767225600.0,NULL,1767225600.0,0,'resigned',NULL,'daily',1,0,NULL,0,NULL,'challenge',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',0,NULL);
CREATE TABLE marks (name TEXT PRIMARY KEY, at REAL NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO "marks" VALUES('backup tried',1767225600.0);
INSERT INTO "marks" VALUES('chores',1767225600.0);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    best_of INTEGER NOT NULL,
    stopped INTEGER NOT NULL DEFAULT 0  -- before it was decided
, due_after INTEGER) STRICT;
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800026,1456074443980800021,'Ada');
INSERT INTO "members" VALUES(1456074443980800026,1456074443980800317,'Ada');
INSERT INTO "members" VALUES(1456074443980800027,1456074443980800021,'Bo');
INSERT INTO "members" VALUES(1456074443980800028,1456074443980800021,'Cy');
INSERT INTO "members" VALUES(1456074443980800323,1456074443980800317,'Mo');
CREATE TABLE "messages" (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    topic TEXT NOT NULL,
    subject INTEGER,  -- Only litter has none.
    kind TEXT NOT NULL,
    part INTEGER NOT NULL DEFAULT 0,
    guild_id INTEGER NOT NULL DEFAULT 0,
    -- These three are copied from its kind.
    ephemeral INTEGER NOT NULL DEFAULT 0,
    follows_at INTEGER,  -- the urgency of a redraw, if it follows its subject
    merges_for REAL NOT NULL DEFAULT 0,

    step TEXT NOT NULL DEFAULT 'main',  -- what a table is showing
    plain INTEGER NOT NULL DEFAULT 0,  -- Discord refused its picture.
    loud INTEGER NOT NULL DEFAULT 0,  -- Its next send notifies.
    wanted INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    digest INTEGER,  -- of what it shows, if that is certain
    urgency INTEGER NOT NULL DEFAULT 2,  -- The lowest goes first.
    due_at REAL NOT NULL DEFAULT 0,  -- It isn't tried before this.
    failures INTEGER NOT NULL DEFAULT 0,
    parked INTEGER NOT NULL DEFAULT 0,  -- It was refused, and waits for its subject to change.
    drawn_at REAL NOT NULL DEFAULT 0,
    keep_until REAL,

    channel_id INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    token TEXT,  -- of an interaction whose original response is this message
    token_expires REAL NOT NULL DEFAULT 0,
    nonce TEXT,  -- set while a fresh send is wanted
    sent_to INTEGER,  -- the channel in which that send may already have happened
    UNIQUE (topic, subject, kind, part)
) STRICT;
INSERT INTO "messages" VALUES(1,'game',1,'board',0,1456074443980800021,0,2,0.0,'main',0,0,49,49,NULL,2,1767225600.0,0,0,1767225600.0,1769817600.0,1456074443980800024,1456074443980800030,'simcord_interaction_1456074443980800031',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(3,'game',1,'dm',0,1456074443980800021,0,2,0.0,'main',0,0,79,79,NULL,0,0.0,0,0,0.0,1767312000.0,1456074443980800032,1456074443980800035,'simcord_interaction_1456074443980800240',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(4,'game',1,'dm',1,1456074443980800021,0,2,0.0,'main',0,0,72,72,NULL,2,1767225600.0,0,0,1767225600.0,1767312000.0,1456074443980800033,1456074443980800042,'simcord_interaction_1456074443980800222',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(8,'game',2,'board',0,1456074443980800021,0,2,0.0,'main',0,0,4,4,NULL,2,1767225600.0,0,0,1767225600.0,1769817600.0,1456074443980800024,1456074443980800246,'simcord_interaction_1456074443980800247',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(10,'game',2,'dm',0,1456074443980800021,0,2,0.0,'main',0,0,3,3,NULL,1,1767225600.0,0,0,1767225600.0,1767312000.0,1456074443980800248,1456074443980800260,NULL,0.0,NULL,NULL);
INSERT INTO "messages" VALUES(11,'game',2,'dm',1,1456074443980800021,0,2,0.0,'main',0,0,4,4,NULL,0,0.0,0,0,0.0,1767312000.0,1456074443980800032,1456074443980800252,'simcord_interaction_1456074443980800256',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(15,'game',3,'board',0,1456074443980800021,0,2,0.0,'main',0,0,12,12,NULL,2,1767225600.0,0,0,1767225600.0,NULL,1456074443980800024,1456074443980800263,'simcord_interaction_1456074443980800264',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(17,'game',3,'dm',0,1456074443980800021,0,2,0.0,'main',0,0,16,16,NULL,0,0.0,0,0,0.0,NULL,1456074443980800032,1456074443980800266,'simcord_interaction_1456074443980800305',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(18,'game',3,'dm',1,1456074443980800021,0,2,0.0,'main',0,0,15,15,NULL,1,1767225600.0,0,0,1767225600.0,NULL,1456074443980800033,1456074443980800273,'simcord_interaction_1456074443980800299',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(22,'challenge',4,'prompt',0,1456074443980800021,0,2,0.0,'main',0,0,1,1,NULL,2,0.0,0,0,0.0,NULL,1456074443980800024,1456074443980800310,'simcord_interaction_1456074443980800309',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(23,'game',4,'private',0,1456074443980800021,1,2,0.0,'main',0,0,1,1,NULL,0,0.0,0,0,0.0,1769817600.0,1456074443980800024,1456074443980800315,'simcord_interaction_1456074443980800314',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(24,'game',5,'board',0,1456074443980800317,0,2,0.0,'main',0,0,5,5,NULL,2,1767225600.0,0,0,1767225600.0,1769817600.0,1456074443980800320,1456074443980800327,'simcord_interaction_1456074443980800328',1767226440.0,NULL,NULL);
INSERT INTO "messages" VALUES(26,'game',5,'dm',0,1456074443980800317,0,2,0.0,'main',0,0,4,4,NULL,2,1767225600.0,0,0,1767225600.0,1767312000.0,1456074443980800032,1456074443980800341,NULL,0.0,NULL,NULL);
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
CREATE TABLE pings (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    wanted INTEGER NOT NULL,
    called_at REAL NOT NULL DEFAULT 0,
    called_by INTEGER,  -- the row of `messages` that last named them
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE play_time (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    wall REAL NOT NULL,
    play REAL NOT NULL
) STRICT;
INSERT INTO "play_time" VALUES(1,1767225600.0,0.0);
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
INSERT INTO "ratings" VALUES(2,0,2,1,1456074443980800028,1767225600.0,2.79387707839214627369e+01,8.05812813545915,1118,118,1,0,0,0);
INSERT INTO "ratings" VALUES(2,1,2,1,1456074443980800026,1767225600.0,2.48821946209997761916e+01,7.82480499106735560843e+00,995,-110,1,1,0,0);
INSERT INTO "ratings" VALUES(3,0,5,2,1456074443980800026,1767225600.0,2.76353894931404973087e+01,8.06590141354368,1105,105,1,0,0,0);
INSERT INTO "ratings" VALUES(3,1,5,2,-1,1767225600.0,2.23646105068595026912e+01,8.06590141354368,895,-105,0,1,0,0);
CREATE TABLE rungs (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (season_id, rating)
) STRICT, WITHOUT ROWID;
INSERT INTO "rungs" VALUES(1,895,1);
INSERT INTO "rungs" VALUES(1,995,1);
INSERT INTO "rungs" VALUES(1,1105,0);
INSERT INTO "rungs" VALUES(1,1118,1);
INSERT INTO "rungs" VALUES(2,895,1);
INSERT INTO "rungs" VALUES(2,1105,1);
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL, title_games INTEGER NOT NULL DEFAULT 0, channel_id INTEGER,
    UNIQUE (guild_id, number)
) STRICT;
INSERT INTO "seasons" VALUES(1,1456074443980800021,1,1767225600.0,NULL,0,NULL);
INSERT INTO "seasons" VALUES(2,1456074443980800317,1,1767225600.0,1767225600.0,5,1456074443980800320);
INSERT INTO "seasons" VALUES(3,1456074443980800317,2,1767225600.0,NULL,0,NULL);
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat IN (0, 1)),
    user_id INTEGER NOT NULL,
    live INTEGER NOT NULL DEFAULT 1,
    dm TEXT NOT NULL CHECK (dm IN ('on', 'off', 'closed')),
    score INTEGER, good_game INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1456074443980800026,0,'on',26,0);
INSERT INTO "seats" VALUES(1,1,1456074443980800027,0,'on',17,0);
INSERT INTO "seats" VALUES(2,0,1456074443980800028,0,'on',-5,0);
INSERT INTO "seats" VALUES(2,1,1456074443980800026,0,'on',-5,0);
INSERT INTO "seats" VALUES(3,0,1456074443980800026,1,'on',NULL,0);
INSERT INTO "seats" VALUES(3,1,1456074443980800027,1,'on',NULL,0);
INSERT INTO "seats" VALUES(4,0,1456074443980800028,1,'off',NULL,0);
INSERT INTO "seats" VALUES(4,1,0,1,'off',NULL,0);
INSERT INTO "seats" VALUES(5,0,1456074443980800026,0,'on',-5,0);
INSERT INTO "seats" VALUES(5,1,-1,0,'off',-5,0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    ending TEXT NOT NULL DEFAULT 'play-out',
    pace TEXT NOT NULL DEFAULT 'live',
    threads INTEGER NOT NULL DEFAULT 0,
    removed_at REAL
, language TEXT NOT NULL DEFAULT 'en', lobby_in INTEGER, results_in INTEGER, seasons_in INTEGER, puzzle_in INTEGER, puzzle_hour INTEGER NOT NULL DEFAULT 9, champion_role INTEGER, zone TEXT NOT NULL DEFAULT 'UTC', greeted INTEGER NOT NULL DEFAULT 0, month INTEGER, puzzle_posted INTEGER, chosen_language TEXT, down_since REAL, has_chosen_pace INTEGER NOT NULL DEFAULT 0, least_age INTEGER, uncapped INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "servers" VALUES(1456074443980800021,'play-out','live',0,NULL,'en',NULL,NULL,NULL,NULL,9,NULL,'UTC',0,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "servers" VALUES(1456074443980800317,'play-out','daily',0,NULL,'en',NULL,NULL,NULL,NULL,9,NULL,'UTC',0,NULL,NULL,NULL,NULL,1,NULL,0);
CREATE TABLE spent_games (pair BLOB NOT NULL, started_at REAL NOT NULL) STRICT;
INSERT INTO "spent_games" VALUES(X'39B87FFF27AAA1FE00D745A1E834140BCB9EA23D06520AF1C81DE94CCAF6018E',1767225600.0);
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
INSERT INTO "standings" VALUES(1,1456074443980800026,995,1,1,0,1767225600.0,1);
INSERT INTO "standings" VALUES(1,1456074443980800027,895,0,1,0,1767225600.0,1);
INSERT INTO "standings" VALUES(1,1456074443980800028,1118,1,0,0,1767225600.0,1);
INSERT INTO "standings" VALUES(2,-1,895,0,1,0,1767225600.0,1);
INSERT INTO "standings" VALUES(2,1456074443980800026,1105,1,0,0,1767225600.0,1);
CREATE TABLE titles (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (season_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "titles" VALUES(2,1456074443980800026);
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
, began REAL NOT NULL DEFAULT 0, paused TEXT, attended INTEGER NOT NULL DEFAULT 1, asked_end REAL, ends_at REAL, pushed_by REAL NOT NULL DEFAULT 0, remind_at REAL) STRICT;
CREATE TABLE users (
    user_id INTEGER PRIMARY KEY,
    by_dm INTEGER NOT NULL DEFAULT 1,
    text_board INTEGER NOT NULL DEFAULT 0,
    alerts INTEGER NOT NULL DEFAULT 1,
    challenges INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER
, language TEXT NOT NULL DEFAULT 'en', confirm INTEGER NOT NULL DEFAULT 0, games_played INTEGER NOT NULL DEFAULT 0, chosen_language TEXT) STRICT;
INSERT INTO "users" VALUES(1456074443980800026,1,0,1,1,1456074443980800032,'en',0,0,NULL);
INSERT INTO "users" VALUES(1456074443980800027,1,0,1,1,1456074443980800033,'en',0,0,NULL);
INSERT INTO "users" VALUES(1456074443980800028,1,0,0,1,1456074443980800248,'en',0,0,NULL);
CREATE TABLE walk_outs (who BLOB NOT NULL, at REAL NOT NULL, until REAL NOT NULL) STRICT;
CREATE INDEX challenges_by_expiry ON challenges (expires_at) WHERE state = 'open';
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, created_at);
CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX challenges_by_game ON challenges (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX live_games ON games (guild_id, channel_id) WHERE finished_at IS NULL;
CREATE TRIGGER one_result BEFORE UPDATE OF finished_at, winner, reason ON games
WHEN old.finished_at IS NOT NULL
BEGIN SELECT RAISE(ABORT, 'the game already has a result'); END;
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
CREATE TRIGGER first_member AFTER INSERT ON members
WHEN new.guild_id != 0 AND NOT EXISTS (SELECT 1 FROM servers WHERE guild_id = new.guild_id)
BEGIN INSERT INTO servers (guild_id) VALUES (new.guild_id); END;
CREATE INDEX members_by_server ON members (guild_id);
CREATE INDEX deeds_by_server ON deeds (guild_id);
CREATE INDEX standings_by_last_game ON standings (season_id, played_at) WHERE listed;
CREATE INDEX standings_in_order ON standings (season_id, listed, rating DESC, user_id);
CREATE INDEX seats_by_user ON seats (user_id, game_id, live, score);
CREATE INDEX spent_by_pair ON spent_games (pair);
CREATE INDEX practice_results ON games (id, level, winner, assisted) WHERE level IS NOT NULL;
CREATE INDEX solvers ON attempts (puzzle) WHERE solved;
CREATE INDEX servers_on_the_calendar ON servers (guild_id)
    WHERE coalesce(lobby_in, seasons_in, puzzle_in) IS NOT NULL;
CREATE INDEX waiting ON challenges (guild_id) WHERE state = 'open' AND opponent_id IS NULL;
CREATE INDEX games_by_server ON games (guild_id, started_at);
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX tournaments_by_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX games_by_tournament ON games (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX games_by_follows ON games (follows) WHERE follows IS NOT NULL;
CREATE INDEX matches_due ON matches (due_after) WHERE due_after IS NOT NULL;
CREATE INDEX games_to_think_about ON games (id) WHERE computer_to_move AND finished_at IS NULL;
CREATE INDEX walk_outs_by_player ON walk_outs (who);
CREATE INDEX messages_to_draw ON messages (urgency, due_at) WHERE wanted > shown;
CREATE INDEX messages_by_address ON messages (channel_id, message_id);
CREATE INDEX stale_ratings ON ratings (season_id, number) WHERE stale;
CREATE INDEX live_seats ON seats (user_id) WHERE live;
CREATE INDEX tournaments_to_remind ON tournaments (remind_at) WHERE remind_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('messages',30);
INSERT INTO "sqlite_sequence" VALUES('challenges',5);
INSERT INTO "sqlite_sequence" VALUES('games',5);
INSERT INTO "sqlite_sequence" VALUES('news',4);
COMMIT;
