"""Record docs/game.gif from the demo: python -m tools.screenshots

With a folder as its argument, it instead saves each screen there at a phone's width, in both themes
and in grey.
"""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, expect

from tools.browser import CARD, PHONE, Demo, serving, visiting

GIF = Path(__file__).parents[1] / "docs/game.gif"
SIDE_BY_SIDE, SHARPNESS = (1240, 660), 1.5
TURN_MS, RESULT_MS = 1300, 5000
COMMANDS = ("leaderboard", "profile", "puzzle", "learn", "rules", "help", "manage stats")
NO_NOTICES = "#notices { display: none }"


def play(demo: Demo) -> Iterator[str]:
    """A whole game, by the best safe number. Yields the name of each screen while it shows."""
    demo.follow_guide("Challenge")
    table = demo.dm.locator("article").last
    buttons = table.locator("button:enabled")
    while True:
        expect(table).to_contain_text(re.compile(r"Your (last )?turn|which space|Rematch"))
        if "Rematch" in (before := table.inner_text()):
            break
        is_wild = "which space" in before
        yield "wild" if is_wild else "table"
        labels = buttons.all_inner_texts()
        choices = (
            labels[:-1] if is_wild else [it for it in labels if CARD.match(it) or it == "Pass"]
        )
        buttons.nth(labels.index(max(choices, key=_worth))).click()
        expect(table).not_to_have_text(before, use_inner_text=True)
    yield "result"


def _worth(label: str) -> int:
    points = re.search(r"\+(\d+)", label)
    return (int(points[1]) if points else 0) + 3 * ("🔒" in label) - 5 * ("⚠" in label)


def _settle(demo: Demo) -> None:
    demo.page.mouse.move(0, 0)
    demo.page.wait_for_timeout(500)


def record(demo: Demo) -> None:
    frames = []
    for _name in play(demo):
        _settle(demo)
        left, right = demo.server.bounding_box(), demo.dm.bounding_box()
        assert left and right
        left["width"] = right["x"] + right["width"] - left["x"]
        frames.append(Image.open(io.BytesIO(demo.page.screenshot(clip=left, style=NO_NOTICES))))
    first, *rest = (it.convert("RGB").quantize(96, Image.Quantize.FASTOCTREE) for it in frames)
    durations = [TURN_MS] * len(rest) + [RESULT_MS]
    first.save(GIF, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def tour(demo: Demo) -> Iterator[tuple[str, Locator]]:
    """Each screen's name, and the pane in which it is the newest message."""
    demo.tap(demo.page.locator("#channels"), "# lobby")
    yield "lobby", demo.server
    yield from ((name, demo.dm) for name in play(demo))
    for label, shows in (("Replay", "Move by move"), ("Review", "Accuracy")):
        demo.tap(demo.dm, label)
        expect(demo.dm.locator("article").last).to_contain_text(shows)
        yield label, demo.dm
    demo.show("Server")
    yield "public result", demo.server
    for name in COMMANDS:
        demo.command(demo.server, name)
        if (send := demo.server.get_by_role("button", name="Send", exact=True)).is_visible():
            send.click()
        yield name, demo.server


def photograph(demo: Demo, folder: Path) -> None:
    for number, (name, pane) in enumerate(tour(demo)):
        _settle(demo)
        shots = []
        for theme in ("light", "dark"):
            demo.page.emulate_media(color_scheme=theme)
            shot = pane.locator("article").last.screenshot(style=NO_NOTICES)
            shots.append(Image.open(io.BytesIO(shot)))
        sheet = Image.new("RGB", (3 * shots[0].width, shots[0].height))
        for column, picture in enumerate([*shots, shots[1].convert("L")]):
            sheet.paste(picture, (column * picture.width, 0))
        sheet.save(folder / f"{number:02}-{name}.png")


if __name__ == "__main__":
    with serving([sys.executable, "-m", "bot"]) as url:
        if sys.argv[1:]:
            with visiting(url, (PHONE[0], 1000), 2) as demo:
                photograph(demo, Path(sys.argv[1]))
        else:
            with visiting(url, SIDE_BY_SIDE, SHARPNESS) as demo:
                record(demo)
