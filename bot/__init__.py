"""Lockout!, a card game for two, played on Discord."""
