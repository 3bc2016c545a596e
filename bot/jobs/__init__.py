"""Work between taps."""
