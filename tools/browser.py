"""The demo as a process, and Chromium on its page at a phone's width."""

import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, cast

from playwright.sync_api import Locator, Page, expect, sync_playwright
from playwright.sync_api import TimeoutError as TimedOut

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
CARD = re.compile(r"^(10|[2-9AJQK])[♠♥♦♣]")


@contextmanager
def demo(
    command: Sequence[str | Path],
    cwd: Path | None = None,
    scale: float = 1,
    width: int = 360,
    language: str = "en",
) -> Iterator[tuple["Demo", str]]:
    """Yields the page, and what the command printed."""
    with subprocess.Popen(
        [*command, "demo", "--no-browser", "--language", language],
        stdout=subprocess.PIPE,
        text=True,
        cwd=cwd,
    ) as process:
        try:
            stdout = cast(IO[str], process.stdout)
            printed = stdout.readline() + stdout.readline()
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
                page = browser.new_page(
                    viewport={"width": width, "height": 1100}, device_scale_factor=scale
                )
                page.goto(re.search(r"http://\S+", printed)[0])  # type: ignore[index]
                yield Demo(page), printed
        finally:
            process.terminate()


class Demo:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("#channel-message-list > article")
        self.newest = self.messages.last
        self.lobby = self.messages.filter(has_text="is a card game for two").first
        expect(self.newest).to_be_visible()

    def labels(self) -> list[str]:
        return self.newest.locator(".component-button:enabled").all_text_contents()

    def text(self) -> str:
        return self.newest.locator(".message-content").inner_text()

    def height(self) -> float:
        expect(self.newest.locator("img.embed-image")).not_to_have_js_property("naturalWidth", 0)
        return float(self.newest.evaluate("it => it.getBoundingClientRect().height"))

    def warnings(self) -> list[str]:
        """What the Inspector's red badge counts."""
        if self.page.locator("#inspector-count").is_hidden():
            return []
        # The page can ask for a picture that an edit has just replaced. `height` checks ours.
        listed = self.page.locator("#diagnostics > *").all_text_contents()
        return [it for it in listed if "offline media asset is unavailable" not in it]

    def sit_down(self) -> None:
        """Open the table of a game between the two members, as each of them."""
        self.tap("Daily game", self.lobby)
        self.switch_player()
        self.tap("Daily game", self.lobby)
        self.tap("My hand")
        self.switch_player()
        self.tap("My hand")

    def tap(self, label: str, message: Locator | None = None) -> None:
        before = self.newest.inner_text()
        buttons = (message or self.newest).locator(".component-button:enabled")
        buttons.filter(has_text=label).first.click(timeout=10_000)
        self._wait_for_change(before)

    def command(self, name: str) -> None:
        before, box = self.newest.inner_text(), self.page.locator("#channel-composer-input")
        box.fill(f"/{name}")
        self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        self.page.locator("#channel-composer button[type=submit]:visible").last.click()
        self._wait_for_change(before)

    def switch_player(self) -> None:
        picker, before = self.page.locator("#viewer-picker"), self.newest.inner_text()
        picker.select_option(index=1 - picker.evaluate("it => it.selectedIndex"))
        self._wait_for_change(before)

    def turns(self) -> Iterator[int]:
        """Play a game out with each first card, stopping before every move to give its count."""
        count = 0
        for _ in range(300):
            if "Replay" in self.labels():
                return
            if "Your turn" in self.text() and "which space" not in self.text():
                yield (count := count + 1)
            # On a busy machine the page can change between reading a label and tapping it.
            with suppress(TimedOut):
                self._take_a_step()
        raise AssertionError(f"the game is stuck at: {self.text()}")

    def _take_a_step(self) -> None:
        if "which space" in self.text():
            self.tap(self.labels()[0])
        elif playable := [it for it in self.labels() if CARD.match(it) or it == "Pass"]:
            self.tap(playable[0])
        else:
            self.switch_player()

    def _wait_for_change(self, before: str) -> None:
        expect(self.newest).not_to_have_text(before, use_inner_text=True, timeout=20_000)
        page = self.page.locator("#preview-app")
        expect(page).to_have_attribute("aria-busy", "false", timeout=20_000)
