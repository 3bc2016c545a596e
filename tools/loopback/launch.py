"""`lockout`, pointed at a loopback server: launch.py PORT ARGUMENTS..."""

import os
import sys

import discord
import yarl

from bot.cli import main
from bot.model import clock, playtime


def hasten(times: float) -> None:
    """Run the game's clocks that many times faster, so that an outage can outlast a turn."""
    # The bot declares these as whole seconds, and here they become fractions.
    for table in (clock.TURN, clock.REMINDER, clock.INCREMENT):
        faster = {pace: seconds / times for pace, seconds in table.items()}
        table.update(faster)  # type: ignore[arg-type]
    for name in ("TIME_TO_RETURN", "TIME_TO_CLAIM", "TIME_TO_REACH"):
        setattr(clock, name, tuple(seconds / times for seconds in getattr(clock, name)))
    vars(clock).update(ALERT_AFTER=clock.ALERT_AFTER / times)
    vars(playtime).update(BEAT=playtime.BEAT / times, GRACE=max(2, playtime.GRACE / times))

    from bot.console import monitor
    from bot.features.tournament.service import rounds
    from bot.service import interruptions

    vars(monitor).update(CALLED_EVERY=monitor.CALLED_EVERY / times)
    rounds.BREAK = dict.fromkeys(rounds.BREAK, 1)  # at any speed
    # Time-outs and reconnecting aren't hastened, and alone they mustn't make an outage long.
    vars(interruptions).update(
        INTERRUPTS_AFTER=interruptions.INTERRUPTS_AFTER / times,
        LONG_AFTER=max(120, interruptions.LONG_AFTER / times),
    )


def use_loopback() -> None:
    """Point discord.py at the port that is the first argument."""
    port = int(sys.argv[1])
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    hasten(float(os.environ.get("LOOPBACK_HASTE", "1")))
    use_loopback()
    sys.exit(main(sys.argv[2:]))
