"""Tournaments: Swiss, knockout and league."""
