"""Challenges, the queue, rematches and Block."""
