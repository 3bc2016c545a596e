"""Retake docs/screens.png from the demo, at a phone's width: python -m tools.screenshots

With a folder as its argument, it also saves every screen that it passes there.
"""

import io
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from bot.features.learn.lessons import BASICS, LESSONS
from bot.game.actions import Discard, Play, parse_action
from bot.game.cards import RANKS
from tools.browser import Demo, demo

SHOWN = ("lobby", "turn-25", "result")
GAP, GROUND = 24, (49, 51, 56)


class Camera:
    def __init__(self, screen: Demo) -> None:
        self.screen = screen
        self.shots: dict[str, Image.Image] = {}

    def shoot(self, name: str, index: int = -1) -> None:
        self.screen.page.mouse.move(0, 0)
        self.screen.page.evaluate("document.activeElement.blur()")
        self.screen.page.wait_for_timeout(400)
        for picture in self.screen.messages.nth(index).locator("img.embed-image").all():
            expect(picture).not_to_have_js_property("naturalWidth", 0)
        self.shots[name] = Image.open(io.BytesIO(self.screen.messages.nth(index).screenshot()))
        for warning in self.screen.warnings():
            print(f"{name}: {warning}")


def tutorial(screen: Demo, camera: Camera) -> None:
    screen.tap("Learn")
    screen.tap("2♣")
    camera.shoot("wrong-tap")
    for number, index in enumerate(BASICS, 1):
        for done, task in enumerate(LESSONS[index].tasks):
            action = parse_action(task.answer)
            camera.shoot(f"lesson-{number}-{done}")
            if isinstance(action, Discard):
                screen.tap("Discard")
                camera.shoot("discard")
            screen.tap(action.card.face if isinstance(action, Play | Discard) else "Pass")
            if isinstance(action, Play) and "which space" in screen.text():
                camera.shoot(f"wild-{number}")
                screen.tap(f"{RANKS[action.space]} locks")
        camera.shoot(f"lesson-{number}-done")
        screen.tap(screen.labels()[0])
    camera.shoot("first-table")
    screen.tap("Hint")
    camera.shoot("hint")
    screen.tap("More")
    camera.shoot("more")
    screen.tap("End game")
    camera.shoot("resign")
    screen.tap("Yes")
    camera.shoot("practice-result")


def two_players(screen: Demo, camera: Camera) -> None:
    screen.sit_down()
    for turn in screen.turns():
        if turn % 5 == 0:
            camera.shoot(f"turn-{turn}")
        if turn == 30:
            camera.shoot("board", -2)
            screen.tap("More")
            screen.tap("Unseen cards")
            camera.shoot("unseen")
            screen.tap("Back")
    camera.shoot("result", -2)
    camera.shoot("result-line")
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
        "manage setup",
        "manage stats",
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
        camera.shoot("lobby")
        try:
            tutorial(page, camera)
            two_players(page, camera)
        finally:
            for folder in map(Path, sys.argv[1:]):
                for number, (name, shot) in enumerate(camera.shots.items()):
                    shot.save(folder / f"{number:02}-{name}.png")
    sheet = side_by_side([camera.shots[name] for name in SHOWN])
    sheet.quantize(255).save(Path(__file__).parents[1] / "docs/screens.png", optimize=True)
