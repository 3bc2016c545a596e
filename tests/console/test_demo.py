"""The demo as a user gets it: installed outside the checkout, and played in a browser."""

import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from bot.text.catalogue import languages
from tools.browser import CHROMIUM, demo

ROOT = Path(__file__).parents[2]
# A table's height depends on the cards, so the deal and the computer's choices are fixed.
SEEDED = (
    "import random, secrets, bot.service.deal as start;"
    " start._lots, secrets.randbits = random.Random(1), lambda bits: 1"
)


@pytest.fixture
def installed(tmp_path):
    """`lockout` from a built wheel. Only its dependencies are borrowed from this environment."""
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    builder = venv.EnvBuilder()
    builder.create(tmp_path / "env")
    paths = builder.ensure_directories(tmp_path / "env")
    pip = [sys.executable, "-m", "pip", "--python", paths.env_exe, "install", "--no-deps"]
    subprocess.run([*pip, "--no-index", *tmp_path.glob("*.whl")], check=True, capture_output=True)
    assert len([*(tmp_path / "env").rglob("bot/text/locales/*.po")]) == len(languages()) - 1
    site = next((tmp_path / "env").rglob("site-packages"))
    (site / "borrowed.pth").write_text(f"{sysconfig.get_path('purelib')}\n{SEEDED}\n")
    return Path(paths.bin_path) / "lockout"


@pytest.mark.skipif(CHROMIUM is None, reason="no chromium on PATH")
def test_the_installed_demo_plays_a_whole_game_in_chromium(installed, tmp_path):
    with demo([installed], cwd=tmp_path, width=390) as (screen, printed):
        assert "simulated Discord" in printed
        screen.tap(
            "Play the computer", screen.messages.first
        )  # With Hint, its table is the tallest.
        heights = sorted(screen.height() for turn in screen.turns() if 4 <= turn <= 15)
        # A turn with much to tell may need a line more.
        assert heights[len(heights) * 3 // 4] <= 520, heights
        assert "Play again" in screen.labels() and not screen.warnings()
        screen.sit_down()
        assert re.match("Your turn|Waiting for Bo", screen.text())
        assert screen.newest.locator("img.embed-image").evaluate("it => it.naturalWidth") == 800
        screen.command("leaderboard")
        assert "Ada" in screen.text() and "はな" in screen.text()
