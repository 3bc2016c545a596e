-- A slow league's end date: as it was asked for, and as it was settled at the start. One that has
-- begun without the second is played by rounds.
ALTER TABLE tournaments ADD COLUMN asked_end REAL;
ALTER TABLE tournaments ADD COLUMN ends_at REAL;
-- The seconds by which a weekly one starts late, because the clocks went forward over its time.
ALTER TABLE tournaments ADD COLUMN pushed_by REAL NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN remind_at REAL;
UPDATE tournaments SET remind_at = starts_at - 3600 WHERE phase IN ('sign-up', 'check-in');
CREATE INDEX tournaments_to_remind ON tournaments (remind_at) WHERE remind_at IS NOT NULL;
