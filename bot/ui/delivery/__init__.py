"""How a tracked message is kept current."""
