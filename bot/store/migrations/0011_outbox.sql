-- Each message that the bot keeps current, and each errand that it has to run on Discord.
CREATE TABLE outbox (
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

WITH kinds (kind, topic, follows_at, merges_for, kept_for) AS (VALUES
    ('board', 'game', 2, 0, 30), ('dm', 'game', 2, 0, 1), ('private', 'game', 2, 0, 30),
    ('alert', 'game', 2, 0, 1), ('thread', 'game', NULL, 0, 1), ('result', 'game', NULL, 0, 30),
    ('prompt', 'challenge', 2, 0, 30), ('waiting', 'challenge', 2, 0, 1),
    ('call', 'challenge', 2, 0, 1), ('lost-place', 'challenge', NULL, 0, 1),
    ('tournament', 'tournament', 3, 5, 30), ('check-in', 'tournament', 2, 5, 1),
    ('podium', 'tournament', 2, 0, 30), ('pause', 'tournament', 2, 0, 1),
    ('title', 'season', NULL, 0, 1), ('season', 'season', NULL, 0, 1),
    ('lobby', 'server', 3, 5, NULL), ('hello', 'server', NULL, 0, 1),
    ('puzzle', 'server', NULL, 0, 1), ('role', 'server', NULL, 0, 1),
    ('litter', 'server', NULL, 0, 1)
)
-- Only errands that were asked for twice can clash.
INSERT OR IGNORE INTO outbox
SELECT m.id, topic,
    CASE WHEN kind = 'litter' THEN NULL ELSE CASE topic
        WHEN 'game' THEN m.game_id WHEN 'challenge' THEN coalesce(challenge_id, subject)
        WHEN 'season' THEN season_id WHEN 'server' THEN m.guild_id ELSE subject END END,
    kind,
    CASE WHEN kind IN ('result', 'puzzle') THEN coalesce(subject, 0)
        WHEN kind IN ('call', 'title') THEN m.id WHEN kind = 'lost-place' THEN plain ELSE seat END,
    coalesce(
        m.guild_id, g.guild_id, c.guild_id, (SELECT guild_id FROM seasons WHERE id = season_id), 0
    ),
    kind IN ('private', 'waiting'), follows_at, merges_for,
    step, plain AND kind != 'lost-place', nonce IS NOT NULL AND kind = 'dm' OR kind = 'lost-place',
    wanted, shown, NULL, urgency, due_at,
    iif(wanted > shown, failures, 0), failures AND wanted = shown, due_at,
    86400 * kept_for + CASE
        WHEN kind IN ('result', 'lost-place') OR topic IN ('season', 'server') THEN due_at
        WHEN kind = 'private' THEN coalesce(g.finished_at, g.touched_at)
        WHEN topic = 'game' THEN g.finished_at
        WHEN topic = 'challenge' THEN iif(c.state = 'open', NULL, coalesce(c.expires_at, due_at))
        ELSE (SELECT touched_at FROM tournaments
              WHERE id = subject AND phase IN ('over', 'cancelled')) END,
    coalesce(m.channel_id, 0), message_id, token, token_expires, nonce, sent_to
FROM messages m JOIN kinds USING (kind)
LEFT JOIN games g ON g.id = m.game_id
LEFT JOIN challenges c ON c.id = coalesce(challenge_id, iif(topic = 'challenge', subject, NULL));

-- A ping names a row by its id, so none is used again.
DELETE FROM sqlite_sequence WHERE name = 'outbox';
UPDATE sqlite_sequence SET name = 'outbox' WHERE name = 'messages';
DROP TABLE messages;
ALTER TABLE outbox RENAME TO messages;
CREATE INDEX messages_to_draw ON messages (urgency, due_at) WHERE wanted > shown;
CREATE INDEX messages_by_address ON messages (channel_id, message_id);

-- One season's ratings can be repaired without waiting for another's.
DROP INDEX stale_ratings;
CREATE INDEX stale_ratings ON ratings (season_id, number) WHERE stale;
