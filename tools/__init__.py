"""For developers, and not in the wheel."""
