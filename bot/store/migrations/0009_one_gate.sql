-- The game that this one is the rematch of, or comes after in its match.
ALTER TABLE games ADD COLUMN follows INTEGER;
UPDATE games SET follows = coalesce(
    (SELECT max(id) FROM games earlier WHERE match_id = games.match_id AND id < games.id),
    (SELECT rematch_of FROM challenges WHERE game_id = games.id)
) WHERE match_id IS NOT NULL OR id IN (SELECT game_id FROM challenges);
CREATE INDEX games_by_follows ON games (follows) WHERE follows IS NOT NULL;

-- The game that a match has just had, while its next is still to be dealt.
ALTER TABLE matches ADD COLUMN due_after INTEGER;
CREATE INDEX matches_due ON matches (due_after) WHERE due_after IS NOT NULL;
