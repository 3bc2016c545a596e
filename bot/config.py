"""Settings, from the environment or a .env file. .env.example explains each."""

import io
import logging
import os
import re
from dataclasses import dataclass, field
from logging.handlers import BufferingHandler
from math import inf
from pathlib import Path

from dotenv import dotenv_values

from bot.game.decoding import decoded

ENV_FILE = Path(".env")
MAX_BYTES = 64 * 1024
DEFAULT_DATABASE = "data/lockout.db"
PLACEHOLDER = "paste-your-token-here"
HOW_TO_GET_A_TOKEN = (
    "At https://discord.com/developers/applications make an application, press Reset Token on "
    "its Bot page, and put it after DISCORD_TOKEN= in this folder's .env (copy .env.example)."
)
REVOKED = (
    "Discord refused DISCORD_TOKEN: it is wrong or was reset. Press Reset Token on the Bot page "
    "at https://discord.com/developers/applications, and put the new one in .env."
)
_QUOTES = " \t\"'“”‘’"


class BadConfig(Exception):
    """Its text says what to do, and never holds the token."""


@dataclass(frozen=True, slots=True)
class Config:
    database: Path
    token: str | None = field(default=None, repr=False)
    contact: str = ""
    heartbeat_url: str = field(default="", repr=False)  # Whoever has it can answer for the bot.

    def checked_token(self) -> str:
        if self.token is None:
            raise BadConfig(f"No DISCORD_TOKEN is set. {HOW_TO_GET_A_TOKEN}")
        if not re.fullmatch(r"[A-Za-z0-9_.-]+", self.token):
            raise BadConfig("DISCORD_TOKEN holds a space or a stray character. Copy it again.")
        return self.token

    def checked_heartbeat_url(self) -> str:
        if self.heartbeat_url and not re.fullmatch(r"(?i)https?://[^\s/]\S*", self.heartbeat_url):
            raise BadConfig(
                "LOCKOUT_HEARTBEAT_URL should be one address that starts with https:// or http://. "
                "Copy it again from your monitor."
            )
        return self.heartbeat_url


def home() -> Path:
    """The folder that holds .env, and that a relative database path starts from."""
    return Path(os.environ.get("LOCKOUT_HOME", ""))


def load_config() -> Config:
    """The environment wins over the file, unless its value is empty."""
    values = _read(home() / ENV_FILE)
    values |= {key: value for key, value in os.environ.items() if value.strip()}
    token = values.get("DISCORD_TOKEN", "").strip(_QUOTES)
    token = re.sub(r"(?i)^bot\s+", "", token).strip(_QUOTES)
    database = values.get("LOCKOUT_DATABASE", "").strip(_QUOTES) or DEFAULT_DATABASE
    return Config(
        (home() / os.path.expanduser(database)).resolve(),  # noqa: PTH111 (Path's raises on ~nobody)
        None if token in ("", PLACEHOLDER) else token,
        values.get("LOCKOUT_CONTACT", "").strip(_QUOTES)[:200],
        values.get("LOCKOUT_HEARTBEAT_URL", "").strip(_QUOTES),
    )


def _read(path: Path) -> dict[str, str]:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, IsADirectoryError):
        return {}
    except OSError as error:
        raise BadConfig(f"Can't read {path.resolve()}: {error.strerror}.") from None
    again = "Start again from .env.example."
    if len(raw) > MAX_BYTES:
        raise BadConfig(f"{path.resolve()} is over {MAX_BYTES // 1024} KiB. {again}")
    text = decoded(raw)
    if "\0" in text:
        raise BadConfig(f"{path.resolve()} is not text, or mixes encodings. {again}")
    values = _parse(text, path)
    for key, value in values.items():
        if key.startswith(("LOCKOUT_", "DISCORD_")) and "\ufffd" in value:
            raise BadConfig(f"{key} in {path.resolve()} can't be read. Save the file as UTF-8.")
    return values


def _parse(text: str, path: Path) -> dict[str, str]:
    # dotenv's time grows with the square of a run of blanks, and it reads "C:\new" as two lines.
    text = re.sub(r"([^\S\r\n]{200})[^\S\r\n]+", r"\1", text)
    text = re.sub(r'''=[ \t]*"([A-Za-z]:\\[^"'\r\n]*)"''', r"='\1'", text)
    # It passes over a line that it can't read, and only logs where.
    log, skipped = logging.getLogger("dotenv.main"), BufferingHandler(MAX_BYTES)
    log.addHandler(skipped)
    try:
        values = dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
    finally:
        log.removeHandler(skipped)
    first = int(skipped.buffer[0].getMessage().split()[-1]) if skipped.buffer else inf
    bare = {key for key, value in values.items() if value is None}
    for number, line in enumerate(text.splitlines(), 1):
        if (number >= first and line.strip()) or bare.intersection(line.split()[:2]):
            raise BadConfig(f"Line {number} of {path.resolve()} should read NAME=value. Mend it.")
    return {key.upper(): value or "" for key, value in values.items()}
