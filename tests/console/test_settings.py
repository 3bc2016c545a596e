import json
import logging
import re
from pathlib import Path

import pytest

from bot.app import create_bot
from bot.config import load_config
from bot.console.logs import Redacting

TOKEN = "AAAA.bbbb.secret-part"
CLEAN = f"DISCORD_TOKEN={TOKEN}\nLOCKOUT_DATABASE=jeux/é.db\n"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        b"".join(line.encode("utf-8-sig") for line in CLEAN.splitlines(keepends=True)),
        f'KEY="two\n\nlines"\n{CLEAN}'.replace("\n", "\r").encode(),
        CLEAN.replace("DISCORD_TOKEN", "\n\nexport discord_token ").encode(),
        CLEAN.replace(TOKEN, f'"Bot {TOKEN}"  # mine').encode(),
        CLEAN.replace(TOKEN, f"“{TOKEN}”").encode(),
        CLEAN.replace(TOKEN, TOKEN + " " * 65_000).encode(),
    ],
    ids=[
        "bom",
        "powershell",
        "utf-16-le",
        "joined",
        "old mac",
        "export",
        "prefixed",
        "curly quotes",
        "padded",
    ],
)
def test_env_reads_the_same_however_it_was_saved(lockout, tmp_path, saved):
    Path(".env").write_bytes(saved)
    assert (load_config().token, load_config().database) == (TOKEN, tmp_path / "jeux/é.db")


def test_the_environment_wins_and_create_bot_needs_no_token(lockout, monkeypatch, tmp_path):
    Path(".env").write_text("LOCKOUT_DATABASE=file.db")
    monkeypatch.setenv("LOCKOUT_DATABASE", "environment.db")
    bot = create_bot()
    assert bot.runtime.db.path == tmp_path / "environment.db"
    assert [name for name, on in bot.intents if on] == ["guilds"]


@pytest.mark.parametrize(
    ("saved", "why"),
    [
        (b"", "developers/applications"),
        (EXAMPLE.read_bytes(), "developers/applications"),
        (f"DISCORD_TOKEN=a {TOKEN}".encode(), "stray character"),
        (f"\n\n{TOKEN}".encode(), "Line 3"),
        (f'DISCORD_TOKEN="{TOKEN}'.encode(), "Line 1"),
        (f"A=1\n\n\nmy token {TOKEN}".encode(), "Line 4"),
        (f"{CLEAN}LOCKOUT_HEARTBEAT_URL=monitor.invalid/secret".encode(), "https://"),
        (b"#" * 70_000, "over 64 KiB"),
        (CLEAN.encode() + CLEAN.encode("utf-16"), "mixes encodings"),
        (CLEAN.encode("cp1252"), "as UTF-8"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_bad_env_gets_one_plain_line_without_the_token(lockout, saved, why):
    Path(".env").write_bytes(saved)
    status, out = lockout("run")
    assert status == 1 and why in out and out.count("\n") == 1 and "secret" not in out


def test_doctor_shows_the_settings_with_the_token_masked(lockout, tmp_path):
    Path(".env").write_text(CLEAN)
    status, out = lockout("doctor", "--offline")
    assert status == 0 and str(tmp_path / "jeux/é.db") in out and "secret" not in out
    assert not Path("jeux").exists()


def test_logs_hold_no_token():
    text = f"Bot {TOKEN} at /webhooks/12/hook-secret/messages and /interactions/3/tap-secret/x"
    assert "secret" not in Redacting(TOKEN).format(logging.makeLogRecord({"msg": text}))


def test_dotenv_is_never_given_a_long_run_of_blanks(lockout, monkeypatch):
    given = []
    monkeypatch.setattr(
        "bot.config.dotenv_values", lambda stream, **_: given.append(stream.read()) or {}
    )
    Path(".env").write_text("A=b" + " \t" * 32_000 + "c")
    load_config()
    assert len(given[0]) < 1000


def test_the_example_shows_how_to_keep_a_hash(lockout):
    (example,) = [it for it in EXAMPLE.read_text().splitlines() if it.startswith("# LOCKOUT_")]
    Path(".env").write_text(example.removeprefix("# "))
    assert load_config().contact == "Ask in #help"


def test_a_windows_path_keeps_its_backslashes_and_a_dollar_stays_text(lockout):
    Path(".env").write_text('LOCKOUT_CONTACT="C:\\new\\${table}"')
    assert load_config().contact == "C:\\new\\${table}"


def test_compose_passes_on_every_setting_but_the_databases_path():
    named = set(re.findall(r"(?m)^(\w+)=", EXAMPLE.read_text())) - {"LOCKOUT_DATABASE"}
    passed = re.findall(r"(\w+): \$\{\1:", EXAMPLE.with_name("compose.yaml").read_text())
    assert set(passed) == named


def test_status_has_json_even_with_no_database(lockout):
    status, out = lockout("status", "--json")
    assert status == 1 and [it["name"] for it in json.loads(out)["checks"]] == ["database"]
