"""Slash commands, one file for each topic. What they do is in bot.ui.flows."""
