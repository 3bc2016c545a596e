"""Retake docs/screens.png from the demo, at a phone's width: python -m tools.screenshots

With a folder as its argument, it also saves every screen that it passes there.
"""

import io
import sys
from pathlib import Path

from PIL import Image

from bot.game.actions import Discard, Play
from bot.game.cards import RANKS
from bot.ui.learn.lessons import LESSONS, answer_to
from tools.browser import Demo, demo

SHOWN = ("lesson-6-1", "table-late", "review")
GAP, GROUND = 24, (49, 51, 56)


class Camera:
    def __init__(self, screen: Demo) -> None:
        self.screen = screen
        self.shots: dict[str, Image.Image] = {}

    def shoot(self, name: str, index: int = -1) -> None:
        self.screen.page.mouse.move(0, 0)
        self.screen.page.evaluate("document.activeElement.blur()")
        self.screen.page.wait_for_timeout(400)
        self.shots[name] = Image.open(io.BytesIO(self.screen.messages.nth(index).screenshot()))


def tutorial(screen: Demo, camera: Camera) -> None:
    screen.tap("Tutorial")
    screen.tap("2♣")
    camera.shoot("wrong-tap")
    for number, lesson in enumerate(LESSONS, 1):
        for done, action in enumerate(map(answer_to, lesson.tasks)):
            assert isinstance(action, Play | Discard)
            camera.shoot(f"lesson-{number}-{done}")
            if isinstance(action, Discard):
                screen.tap("Discard")
                camera.shoot("discard")
            screen.tap(action.card.face)
            if isinstance(action, Play) and "which space" in screen.text():
                camera.shoot(f"wild-{number}")
                screen.tap(f"{RANKS[action.space]} locks")
        camera.shoot(f"lesson-{number}-done")
        screen.tap(screen.labels()[0])
    screen.tap("Hint")
    camera.shoot("hint")
    screen.tap("Resign")
    camera.shoot("resign")
    screen.tap("Yes")
    camera.shoot("practice-result")


def two_players(screen: Demo, camera: Camera) -> None:
    for _ in range(2):
        screen.switch_player()
        screen.tap("Two players", screen.messages.nth(1))
    screen.play_on(lambda it: "Your turn" in it.text() and it.deck_size() <= 12)
    camera.shoot("table-late")
    camera.shoot("board", 0)
    screen.tap("Unseen cards")
    camera.shoot("unseen")
    screen.tap("Back")
    screen.play_on(lambda it: "Your turn" in it.text() and it.deck_size() <= 3)
    camera.shoot("deck-warning")
    screen.play_on()
    camera.shoot("result")
    for label, name in (("Replay", "replay"), ("Review", "review"), ("1", "decision")):
        screen.tap(label)
        camera.shoot(name)
    for name in (
        "rules",
        "help",
        "settings",
        "games",
        "privacy",
        "profile",
        "history",
        "leaderboard",
        "challenge",
    ):
        screen.command(name)
        camera.shoot(name)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width = pictures[0].width + GAP
    sheet = Image.new(
        "RGB", (width * len(pictures), max(it.height for it in pictures) + GAP), GROUND
    )
    for column, picture in enumerate(pictures):
        sheet.paste(picture, (column * width, 0))
    return sheet


if __name__ == "__main__":
    with demo([sys.executable, "-m", "bot"], scale=2) as (page, _):
        camera = Camera(page)
        camera.shoot("welcome")
        try:
            tutorial(page, camera)
            two_players(page, camera)
        finally:
            for folder in map(Path, sys.argv[1:]):
                for number, (name, shot) in enumerate(camera.shots.items()):
                    shot.save(folder / f"{number:02}-{name}.png")
    sheet = side_by_side([camera.shots[name] for name in SHOWN])
    sheet.quantize(255).save(Path(__file__).parents[1] / "docs/screens.png", optimize=True)
