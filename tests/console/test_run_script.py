"""./run itself, in a copy of the clone. Only its install step is replaced, to spare the network."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.games import random_game

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="./run is a POSIX script")

# As a real pip does, it writes scripts that name their own environment.
PYTHON = f"""#!/bin/sh
[ "$1" = -m ] || exit 0
for folder; do :; done
{sys.executable} "$@" --without-pip
cat > "$folder/bin/pip" <<END
#!$folder/bin/python
with open("$folder/bin/lockout", "w") as script:
    script.write("#!$folder/bin/python\\nimport sys; sys.path += {sys.path}\\n")
    script.write("from bot.cli import main; sys.exit(main())")
__import__("os").chmod("$folder/bin/lockout", 0o755)
END
chmod +x "$folder/bin/pip"
"""


@pytest.fixture
def clone(tmp_path, monkeypatch):
    for name in ("clone", "tools", "elsewhere"):
        (tmp_path / name).mkdir()
    for name in ("run", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path / "clone")
    (tmp_path / "tools/python3").write_text(PYTHON)
    (tmp_path / "tools/python3").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'tools'}:{os.defpath}")
    monkeypatch.delenv("LOCKOUT_DATABASE", raising=False)
    monkeypatch.chdir(tmp_path / "elsewhere")
    return tmp_path / "clone"


def run(clone, *arguments):
    return subprocess.run([clone / "run", *arguments], capture_output=True, text=True)


def test_a_file_is_read_from_where_it_was_typed_and_settings_from_the_clone(clone):
    Path("game.json").write_text(json.dumps(random_game(1).to_json()))
    assert " won, " in run(clone, "replay", "game.json").stdout
    (clone / ".env").write_text("LOCKOUT_DATABASE=mine.db")
    Path(".env").write_text("LOCKOUT_DATABASE=another-projects.db")
    assert f"LOCKOUT_DATABASE: {clone / 'mine.db'}" in run(clone, "doctor", "--offline").stdout


def test_a_moved_clone_installs_again_once(clone):
    assert "Installing" in run(clone, "--help").stderr
    moved = clone.rename(clone.with_name("moved"))
    first, second = run(moved, "--help"), run(moved, "--help")
    assert "usage: lockout" in first.stdout and first.stdout == second.stdout
    assert not second.stderr
