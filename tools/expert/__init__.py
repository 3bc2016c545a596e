"""Makes the expert's weights. docs/engine.md has the method."""
