"""Settings, from the environment or a .env file. .env.example explains each."""

import io
import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream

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

    def checked_token(self) -> str:
        if self.token is None:
            raise BadConfig(f"No DISCORD_TOKEN is set. {HOW_TO_GET_A_TOKEN}")
        if not re.fullmatch(r"[A-Za-z0-9_.-]+", self.token):
            raise BadConfig("DISCORD_TOKEN holds a space or a stray character. Copy it again.")
        return self.token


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
    # JSON's sniffing knows UTF-8, 16 and 32, with or without a BOM.
    text = raw.decode(json.detect_encoding(raw), errors="replace").replace("\ufeff", "")
    if "\0" in text:
        raise BadConfig(f"{path.resolve()} is not text, or mixes encodings. {again}")
    # dotenv's time grows with the square of a run of blanks.
    text = re.sub(r"([^\S\r\n]{200})[^\S\r\n]+", r"\1", text)
    # dotenv would read the \n of "C:\new" as a new line.
    text = re.sub(r'(?m)=[ \t]*"([A-Za-z]:\\[^"\'\r\n]*)"', r"='\1'", text)

    values = {}
    for binding in parse_stream(io.StringIO(text, newline=None)):
        key, value = (binding.key or "").upper(), binding.value
        if binding.error or (key and value is None):
            blank = len(re.findall("\n", re.split(r"\S", binding.original.string)[0]))
            line = binding.original.line + blank
            raise BadConfig(f"Line {line} of {path.resolve()} should read NAME=value. Mend it.")
        if key.startswith(("LOCKOUT_", "DISCORD_")) and "\ufffd" in (value or ""):
            raise BadConfig(f"{key} in {path.resolve()} can't be read. Save the file as UTF-8.")
        values[key] = value or ""
    return values
