import re
from pathlib import Path

import pytest

from bot.cli import main
from tests.world import said

ROOT = Path(__file__).parents[2]
LATEST = re.search(r"(?m)^## (\d+\.\d+\.\d+)$", (ROOT / "CHANGELOG.md").read_text("utf-8"))[1]


async def test_the_version_is_the_changelogs(world, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"lockout {LATEST}\n"
    assert said(await world.slash(world.ada, "help")).endswith(f"Version {LATEST}")
