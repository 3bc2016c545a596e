"""Retake docs/screens.png from the demo, at a phone's width: python -m tools.screenshots

With a folder as its argument, it also saves every screen that it passes there.
"""

import io
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, expect

from tools.browser import CARD, PHONE, Demo, serving, visiting

SHOWN = ("lobby", "table", "result")
COMMANDS = ("rules", "help", "settings", "privacy", "manage setup", "manage stats")
GAP, GROUND = 24, (49, 51, 56)
TURNS = 12


class Camera:
    def __init__(self) -> None:
        self.shots: dict[str, Image.Image] = {}

    def shoot(self, name: str, pane: Locator) -> None:
        """Its newest message."""
        pane.page.mouse.move(0, 0)
        pane.page.wait_for_timeout(700)
        shot = pane.locator("article").last.screenshot(style="#notices { display: none }")
        self.shots[name] = Image.open(io.BytesIO(shot))


def tour(demo: Demo, camera: Camera) -> None:
    demo.tap(demo.page.locator("#channels"), "# lobby")
    camera.shoot("lobby", demo.server)
    demo.follow_guide("Challenge")
    for _ in range(TURNS):
        demo.play_a_card(demo.dm)
        if "which space" in demo.dm.inner_text():
            camera.shoot("wild", demo.dm)
            demo.dm.locator("article").last.locator("button").first.click()
    expect(demo.dm.locator("button:enabled", has_text=CARD).first).to_be_visible()
    camera.shoot("table", demo.dm)
    for label in ("More", "End game", "Back"):
        demo.tap(demo.dm, label)
        camera.shoot(label, demo.dm)
    demo.follow_guide("Play the rest")
    expect(demo.dm).to_contain_text("Rematch")
    demo.show("Server")
    camera.shoot("result", demo.server)
    for name in COMMANDS:
        demo.command(demo.server, name)
        camera.shoot(name, demo.server)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width = pictures[0].width + GAP
    sheet = Image.new(
        "RGB", (width * len(pictures), max(it.height for it in pictures) + GAP), GROUND
    )
    for column, picture in enumerate(pictures):
        sheet.paste(picture, (column * width, 0))
    return sheet


if __name__ == "__main__":
    camera = Camera()
    with serving([sys.executable, "-m", "bot"]) as url, visiting(url, (PHONE[0], 1000), 2) as demo:
        tour(demo, camera)
    for folder in map(Path, sys.argv[1:]):
        for number, (name, shot) in enumerate(camera.shots.items()):
            shot.save(folder / f"{number:02}-{name}.png")
    sheet = side_by_side([camera.shots[name] for name in SHOWN])
    sheet.quantize(255).save(Path(__file__).parents[1] / "docs/screens.png", optimize=True)
