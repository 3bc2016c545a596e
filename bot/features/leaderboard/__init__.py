"""The leaderboard, profiles, past games and replays."""
