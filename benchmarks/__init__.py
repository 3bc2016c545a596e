"""Measurements. docs/performance.md and docs/engine.md hold their results."""
