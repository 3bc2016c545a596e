-- Deadlines are kept in play time, which was `play` at the last heartbeat. It begins at 0 here.
CREATE TABLE play_time (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    wall REAL NOT NULL,
    play REAL NOT NULL
) STRICT;
INSERT INTO play_time
SELECT 1, coalesce((SELECT at FROM marks WHERE name = 'stopped'), at), 0
FROM marks WHERE name = 'heartbeat';

-- A live game's `Clock`, as JSON. `wake_at` repeats when it next falls due, for the index.
ALTER TABLE games ADD COLUMN clock TEXT NOT NULL DEFAULT '{}';
ALTER TABLE games ADD COLUMN computer_to_move INTEGER NOT NULL DEFAULT 0;
UPDATE games SET
    computer_to_move = stage = 'think',
    wake_at = iif(is_held, 1e18, games.wake_at - as_of),
    clock = iif(
        mode = 'practice' OR set_aside,
        json_object('at', games.wake_at - as_of - 604800),
        json_object(
            'mover', seat_to_move(ending, deck, actions),
            'left', deadline - iif(stage = 'back', max(as_of, games.wake_at), as_of),
            'allowed', iif(pace = 'daily', 86400, deadline - touched_at),
            'bank', coalesce(bank, 0),
            'stage', iif(stage IN ('back', 'slowed'), 'remind', stage),
            'held', is_held,
            'away_until', iif(stage = 'back', max(0, games.wake_at - as_of), NULL),
            'yet_to_tap', json(iif(round AND actions IS NULL, '[0, 1]', '[]'))
        )
    )
FROM (
    SELECT id AS game_id, coalesce(held_since < deadline, 0) AS is_held,
        coalesce(
            held_since,
            max(touched_at, coalesce((SELECT at FROM marks WHERE name = 'heartbeat'), 0))
        ) AS as_of,
        (SELECT group_concat(action)
         FROM (SELECT action FROM actions WHERE game_id = g.id ORDER BY number)) AS actions
    FROM games g WHERE finished_at IS NULL
) WHERE id = game_id;

-- The seat that was there to play, if a game was called off for want of the other.
ALTER TABLE games RENAME COLUMN waiter TO stayed;
UPDATE games SET stayed = iif(called_off = 'no-show', 1 - stayed, NULL) WHERE stayed IS NOT NULL;

DROP INDEX games_to_think_about;
CREATE INDEX games_to_think_about ON games (id) WHERE computer_to_move AND finished_at IS NULL;
ALTER TABLE games DROP COLUMN deadline;
ALTER TABLE games DROP COLUMN stage;
ALTER TABLE games DROP COLUMN held_since;
ALTER TABLE games DROP COLUMN bank;
ALTER TABLE games DROP COLUMN excused;

-- Sign-up ends at a time of day. Every later phase begins and ends in play time.
ALTER TABLE tournaments ADD COLUMN began REAL NOT NULL DEFAULT 0;
UPDATE tournaments SET wake_at = wake_at - as_of, began = touched_at - as_of
FROM (
    SELECT id AS tournament_id,
        max(touched_at, coalesce((SELECT at FROM marks WHERE name = 'heartbeat'), 0)) AS as_of
    FROM tournaments WHERE phase != 'sign-up' AND wake_at IS NOT NULL
) WHERE id = tournament_id;
ALTER TABLE tournaments ADD COLUMN paused TEXT;  -- why it waits for a moderator
-- Whether any player has tapped since the round was paired, or was last interrupted.
ALTER TABLE tournaments ADD COLUMN attended INTEGER NOT NULL DEFAULT 1;
-- They are withdrawn because they missed a game, and not by their own choice.
ALTER TABLE entrants ADD COLUMN no_show INTEGER NOT NULL DEFAULT 0;

DELETE FROM marks WHERE name IN ('heartbeat', 'stopped', 'given back');

ALTER TABLE servers ADD COLUMN down_since REAL;  -- while Discord says that it is unavailable

-- `who` is a digest of the user's id. They may start no rated game before `until`.
CREATE TABLE walk_outs (who BLOB NOT NULL, at REAL NOT NULL, until REAL NOT NULL) STRICT;
CREATE INDEX walk_outs_by_player ON walk_outs (who);
