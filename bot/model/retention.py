"""How long things are kept. The privacy notice quotes these."""

SERVER_DAYS = 30
DAILY_KEPT = 7
UPGRADE_DAYS = 30
