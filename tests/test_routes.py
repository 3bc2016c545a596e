"""A route builds and reads its button's id, and mypy knows its facts."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.game.actions import parse_action
from bot.game.cards import parse_card
from bot.model.steps import Hint, Panel, WildChoice, parse_step
from bot.ui.kit.routes import Router, Routes
from bot.ui.play import routes

ROOT = Path(__file__).parents[1]
MISUSES = """
from bot.game.actions import Pass
from bot.ui.kit.reply import Reply
from bot.ui.message.screen import Button
from bot.ui.play import routes

Button("Pass", routes.move(1, 2, Pass()))
routes.move(1, 2, "pass")  # wrong
routes.move(1, Pass())  # wrong
routes.open_step(1, "seen")  # wrong
Button("Hand", "lo:hand:1")  # wrong

@routes.claim.answered_by  # wrong
async def claim(reply: Reply, game_id: int) -> None: ...
"""


def test_mypy_rejects_a_button_or_flow_with_the_wrong_facts():
    command = [sys.executable, "-m", "mypy", "--config-file=", "--cache-dir", ".mypy_cache/routes"]
    out = subprocess.run([*command, "-c", MISUSES], cwd=ROOT, capture_output=True, text=True).stdout
    wrong = {at for at, line in enumerate(MISUSES.splitlines(), 1) if line.endswith("# wrong")}
    assert {int(it) for it in re.findall(r"(?m)^<string>:(\d+): error", out)} == wrong, out


@pytest.mark.parametrize(
    "step", [*Panel, WildChoice(parse_card("QS")), Hint(12, parse_action("play JH 7"))], ids=str
)
def test_a_step_is_read_back_from_a_row_and_from_an_id(step):
    assert parse_step(str(step)) == step
    assert routes.open_step.read(routes.open_step(7, step).split(":")[2:]) == [7, step]


def test_a_route_needs_a_flow_and_a_verb_of_its_own():
    def feature(answered):
        declared = Routes()
        route = declared.verb("wave")(lambda: None)
        if answered:
            route.answered_by(print)
        return declared

    router = Router()
    router.add(feature(answered=True))
    for other, declared in ((router, feature(answered=True)), (Router(), feature(answered=False))):
        with pytest.raises(ValueError, match="wave"):
            other.add(declared)


def test_no_flow_reaches_the_database_but_through_a_service():
    """import-linter sees imports, but not a method called on the handle that flows pass along."""
    sources = [*(ROOT / "cogs").glob("*.py"), *(ROOT / "bot/ui").glob("*/*.py")]
    sources += (ROOT / "bot/features").glob("*/*.py")
    for path in (it for it in sources if it.parent.name != "delivery"):
        assert not re.search(r"\bdb\.(write|all|one|value)\(", path.read_text("utf-8")), path
