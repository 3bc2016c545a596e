"""The `lockout` command. A subcommand's code is imported only when it is chosen."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bot import VERSION
from bot.config import BadConfig
from bot.game.level import Level
from bot.model.people import ENGLISH
from bot.store.errors import StoreError
from bot.text.catalogue import language_for, languages


def _language(code: str) -> str:
    found = language_for(code)
    if found == ENGLISH and not code.lower().startswith(ENGLISH):
        raise argparse.ArgumentTypeError(f"choose from {', '.join(languages())}")
    return found


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="lockout", description="Lockout!, a card game on Discord.")
    top.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    run = command("run", "start the bot, with settings from .env or the environment")
    run.add_argument("--or-demo", action="store_true", help="with no token, start the demo")

    demo = command("demo", "play in a browser on a simulated Discord, with no token")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.add_argument(
        "--language", type=_language, default=ENGLISH, metavar="CODE", help=", ".join(languages())
    )

    replay = command("replay", "show where each game record in a file ends")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print a line of JSON for each record")
    replay.add_argument("--png", type=Path, metavar="OUT", help="draw the last record's board")

    review = command("review", "judge one seat's moves in each game record in a file")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--seat", type=int, required=True, choices=(0, 1), help="0 moves first")
    review.add_argument("--json", action="store_true", help="print a line of JSON for each record")

    engine = command("engine", "read one game record a line, and answer each with one action")
    engine.add_argument("--level", required=True, choices=[level.value for level in Level])
    engine.add_argument("--seed", type=int, metavar="N", help="make the answers repeatable")

    doctor = command("doctor", "check the settings, the database, the token and the portal")
    doctor.add_argument("--offline", action="store_true", help="don't contact Discord")

    status = command("status", "say how much is played and if the bot is well; exit with 1 if not")
    status.add_argument("--json", action="store_true", help="print one line of JSON")

    backup = command("backup", "copy the database, also while games run")
    backup.add_argument("file", type=Path, nargs="?", metavar="FILE", help="default: in backups/")

    restore = command("restore", "put a backup in the database's place; stop the bot first")
    restore.add_argument("file", type=Path, metavar="FILE")
    return top


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that has no ♥ should still get the rest.
            stream.reconfigure(errors="replace", line_buffering=True)
    options = vars(parser().parse_args(argv))
    # Read when Pillow is imported. After freeing one block of 8 MB, glibc would keep 16 MB spare.
    os.environ.setdefault("PILLOW_BLOCK_SIZE", "1m")
    try:
        return int(import_module(f"bot.console.{options.pop('command')}").main(**options))
    except (BadConfig, StoreError) as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"Can't use {error.filename or 'a file'}: {error.strerror}.", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1
