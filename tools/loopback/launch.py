"""`lockout`, pointed at a loopback server: launch.py PORT ARGUMENTS..."""

import os
import sys

import discord
import yarl

from bot.cli import main
from bot.jobs import timekeeper
from bot.service import rounds, turns


def hasten(times: float) -> None:
    """Run the game's clocks that many times faster, so that an outage can outlast a turn."""
    # The bot declares these as whole seconds, and here they become fractions.
    for table in (turns.TURN, turns.REMINDER, turns.INCREMENT):
        faster = {pace: seconds / times for pace, seconds in table.items()}
        table.update(faster)  # type: ignore[arg-type]
    rounds.BREAK = dict.fromkeys(rounds.BREAK, 1)  # at any speed
    turns.ALERT_AFTER /= times  # type: ignore[assignment]
    timekeeper.SHORTEST_BEAT /= times  # type: ignore[assignment]
    timekeeper.LATE_AFTER = max(1, timekeeper.LATE_AFTER / times)  # type: ignore[assignment]


def use_loopback() -> None:
    """Point discord.py at the port that is the first argument."""
    port = int(sys.argv[1])
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    hasten(float(os.environ.get("LOOPBACK_HASTE", "1")))
    use_loopback()
    sys.exit(main(sys.argv[2:]))
