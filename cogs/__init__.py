"""Slash commands: one file for each feature, named as its folder in bot/features is."""
