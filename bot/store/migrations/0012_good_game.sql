-- Whether a player has tapped Good game: 0 no, 1 yes, 2 yes but across a block, so it isn't shown.
ALTER TABLE seats ADD COLUMN good_game INTEGER NOT NULL DEFAULT 0;
