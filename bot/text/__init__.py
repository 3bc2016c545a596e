"""The catalogues, and the game in words."""
