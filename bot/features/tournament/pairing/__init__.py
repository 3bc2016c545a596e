"""Who plays whom in a tournament, and who is ahead. Pure functions of seeds and pairings."""
