"""Lockout!, a card game for two, played on Discord."""

VERSION = "2.0.0"  # as at the top of CHANGELOG.md
