"""In seconds."""

MINUTE, HOUR, DAY = 60, 3600, 86400
DOUBLE_TAP = 10  # A second tap within this meant the same as the first.
