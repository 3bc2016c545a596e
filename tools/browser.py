"""The demo as a process, and Chromium on its page."""

import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from playwright.sync_api import Locator, Page, expect, sync_playwright

# The shell is Chromium without its windows, and takes a quarter less CPU.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
CARD = re.compile(r"^(10|[2-9AJQK])[♠♥♦♣]")
PHONE, DESKTOP = (375, 667), (1366, 768)
PATIENCE_MS = 90_000  # on a machine that is slow and busy


@contextmanager
def serving(command: Sequence[str | Path], *flags: str, cwd: Path | None = None) -> Iterator[str]:
    """Yields the address that it printed."""
    arguments = [*command, "demo", "--no-browser", *flags]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            stdout = cast(IO[str], process.stdout)
            yield re.findall(r"Open (http://\S+)", stdout.readline() + stdout.readline())[0]
        finally:
            process.terminate()


@contextmanager
def visiting(url: str, size: tuple[int, int], scale: float = 1) -> Iterator["Demo"]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            color_scheme="dark",
        )
        page.set_default_timeout(PATIENCE_MS)
        yield Demo(page, url)


class Demo:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.problems: list[str] = []  # errors in the page, and requests to anywhere else
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", lambda it: self._note(it.type == "error", it.text))
        page.on("request", lambda it: self._note(not it.url.startswith(url), it.url))
        page.goto(url)
        self.server, self.dm = page.locator("#server"), page.locator("#dm")
        self.guide = page.locator("#guide")
        expect(self.guide).to_contain_text("Challenge")

    def _note(self, is_problem: bool, text: str) -> None:
        self.problems += [text] * is_problem

    def show(self, tab: str) -> None:
        """On a phone. A desktop shows all three."""
        if (button := self.page.locator("#tabs button", has_text=tab)).is_visible():
            button.click()

    def follow_guide(self, label: str) -> None:
        self.show("Guide")
        self.tap(self.guide, label)

    def tap(self, within: Locator, label: str | re.Pattern[str]) -> None:
        """The newest button whose label starts so, once there is one."""
        start = re.compile(f"^{re.escape(label)}") if isinstance(label, str) else label
        within.locator("button:enabled").filter(has_text=start).last.click()

    def play_a_card(self, pane: Locator) -> None:
        table = pane.locator("article", has_text="Your turn").last
        before = table.inner_text()
        self.tap(table, CARD)
        expect(pane.locator("article").last).not_to_have_text(before, use_inner_text=True)

    def command(self, pane: Locator, name: str) -> None:
        """One that has options waits for Send."""
        pane.get_by_label("Message or command").fill(f"/{name}")
        self.page.keyboard.press("Enter")

    @contextmanager
    def menu(self) -> Iterator[Locator]:
        self.page.get_by_role("button", name="Simulation").click()
        yield self.page.locator("#menu")
        self.page.keyboard.press("Escape")
