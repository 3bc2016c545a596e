"""Lockout! for Discord. docs/architecture.md explains the layers."""
