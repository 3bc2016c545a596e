"""The demo as a user gets it: installed outside the checkout, and played in a browser."""

import asyncio
import re
import subprocess
import sys
import sysconfig
import venv
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import pytest
from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import expect

from bot.demo.markdown import as_html
from bot.text.catalogue import languages
from tools.browser import CARD, CHROMIUM, DESKTOP, PHONE, serving, visiting

ROOT = Path(__file__).parents[2]
HOSTILE = "<img src=x onerror=a()>**B**"
in_a_browser = pytest.mark.skipif(CHROMIUM is None, reason="no chromium on PATH")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """`lockout` from a built wheel. Only its dependencies are borrowed from this environment."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    builder = venv.EnvBuilder()
    builder.create(folder / "env")
    paths = builder.ensure_directories(folder / "env")
    pip = [sys.executable, "-m", "pip", "--python", paths.env_exe, "install", "--no-deps"]
    subprocess.run([*pip, "--no-index", *folder.glob("*.whl")], check=True, capture_output=True)
    assert len([*(folder / "env").rglob("bot/text/locales/*.po")]) == len(languages()) - 1
    site = next((folder / "env").rglob("site-packages"))
    (site / "borrowed.pth").write_text(f"{sysconfig.get_path('purelib')}\n")
    return Path(paths.bin_path) / "lockout"


@pytest.fixture
def visit(installed, tmp_path):
    @contextmanager
    def visit(size=DESKTOP, *flags):
        with serving([installed], *flags, cwd=tmp_path) as url, visiting(url, size) as demo:
            yield demo
            assert not demo.problems

    return visit


@in_a_browser
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_one_tap_gives_a_hand_in_sight_and_the_game_reaches_the_leaderboard(visit, size):
    with visit(size) as demo:
        demo.tap(demo.guide, "Challenge")
        table = demo.dm.locator("article")
        expect(table.locator("button", has_text=CARD)).to_have_count(5)
        expect(table).to_be_in_viewport(ratio=0.99)
        expect(demo.server.locator("img")).to_have_count(1)
        if size == PHONE:
            assert table.locator(".text").first.bounding_box()["width"] == 299
            assert table.locator(".row button").first.bounding_box()["height"] == 32
        for _ in range(2):
            demo.play_a_card(demo.dm)
        demo.follow_guide("Play the rest")
        expect(demo.dm).to_contain_text("Rematch")
        demo.follow_guide("See the leaderboard")
        expect(demo.server.locator("article").last).to_contain_text("はな")
        demo.follow_guide("Review")
        expect(demo.dm).to_contain_text("Accuracy")


@in_a_browser
def test_a_game_goes_on_across_a_restart_and_its_rematch_is_taken(visit):
    with visit() as demo:
        demo.follow_guide("Challenge")
        demo.play_a_card(demo.dm)
        with demo.menu() as menu:
            demo.tap(menu, "Restart the bot")
        expect(demo.page.get_by_role("status")).to_contain_text("has restarted")
        demo.play_a_card(demo.dm)
        demo.follow_guide("Play the rest")
        demo.tap(demo.dm, "Rematch")
        expect(demo.dm.locator("article")).to_have_count(2)


@in_a_browser
def test_with_closed_dms_a_game_is_finished_under_my_hand_and_a_name_stays_text(visit):
    with visit() as demo:
        with demo.menu() as menu:
            menu.get_by_label("Close my DMs").check()
            menu.get_by_label("My nickname").fill(HOSTILE)
            demo.page.keyboard.press("Tab")
        expect(demo.page.locator("#you")).to_contain_text(HOSTILE)
        demo.follow_guide("Challenge")
        expect(demo.page.get_by_role("status")).to_contain_text("your turn")
        expect(demo.server.locator("article").nth(1)).to_contain_text(HOSTILE[:20])
        demo.tap(demo.server, "My hand")
        demo.play_a_card(demo.server)
        demo.follow_guide("Play the rest")
        expect(demo.server.locator("article.private")).to_contain_text("Rematch")
        assert not demo.dm.locator("article").count()
        assert not demo.page.locator("img[src=x]").count()


@in_a_browser
def test_a_swiss_of_four_runs_to_its_podium(visit):
    with visit() as demo:
        demo.command(demo.server, "tournament create")
        demo.server.locator("[name=name]").fill("Cup")
        demo.server.locator("[name=format]").select_option("swiss")
        demo.tap(demo.server, "Send")
        demo.follow_guide("Join")
        for name in ("Ada", "Bo", "Cy", "Dana"):
            public = demo.server.locator("article:not(.private)", has_text="Tournament 1")
            expect(public).to_contain_text(name)
        demo.follow_guide("Start the tournament")
        tries = 0
        while not podium(demo).count():
            # The guide's last button plays a game out, or skips ahead to the next.
            with suppress(TimedOut):
                onward = demo.guide.get_by_role("button", name=re.compile("the rest|Skip"))
                onward.click(timeout=1000)
                demo.page.wait_for_timeout(500)
            assert (tries := tries + 1) < 300
        expect(podium(demo)).to_contain_text("🥇")


@in_a_browser
def test_a_visitor_can_play_both_sides_of_a_game_that_they_typed(visit):
    with visit() as demo:
        demo.page.keyboard.type("/challenge @Cy")
        for _ in range(2):
            demo.page.keyboard.press("Enter")
        expect(demo.dm).to_contain_text(re.compile(r"Your turn.*You\s0,\sCy"))
        with demo.menu() as menu:
            menu.get_by_label("Be another member").select_option(label="Cy")
        with demo.menu() as menu:
            demo.tap(menu, "Skip a minute")
        expect(demo.page.get_by_role("status")).to_contain_text("It is now")
        expect(demo.dm).to_contain_text("Ada's turn")


def podium(demo):
    return demo.server.locator("article", has_text="Well played")


@in_a_browser
def test_menus_boxes_suggestions_and_threads_work_by_keyboard(visit):
    with visit(DESKTOP, "--language", "de") as demo:
        demo.command(demo.dm, "settings")
        expect(demo.dm).to_contain_text("Sprache")
        with demo.menu() as menu:
            menu.get_by_label("My language").select_option("en")
        demo.command(demo.server, "manage setup")
        demo.server.get_by_role("button", name="Change one of these").press("Enter")
        demo.page.locator("#question").get_by_role("button", name="Time zone").press("Enter")
        demo.server.get_by_role("button", name="Type a place").press("Enter")
        demo.page.locator("#question input").fill("Tokyo")
        demo.page.keyboard.press("Enter")
        expect(demo.server).to_contain_text("Tokyo")
        demo.tap(demo.server, "Change one of these")
        demo.tap(demo.page.locator("#question"), "Daily puzzle")
        demo.tap(demo.server, "Pick a channel")
        demo.page.locator("#question").get_by_role("button", name="results").press("Enter")
        expect(demo.server).to_contain_text("Daily puzzle: #results")
        demo.tap(demo.page.locator("#channels"), "# lobby")
        demo.tap(demo.server, "Jetzt")
        demo.tap(demo.page.locator("#channels"), "Lockout!")
        expect(demo.dm).to_contain_text("Your turn")
        demo.command(demo.server, "play")
        demo.server.locator(".picker button", has_text=CARD).first.press("Enter")
        demo.page.keyboard.press("Enter")
        expect(demo.server.locator("article.private")).to_have_count(1)


def test_it_answers_only_its_own_page(installed):
    async def status(url, **headers):
        async with aiohttp.ClientSession() as session, session.get(url, headers=headers) as answer:
            return answer.status

    with serving([installed]) as url:
        assert url.startswith("http://127.0.0.1:")
        for path, headers, expected in (
            ("", {}, 200),
            ("", {"Host": "example.org"}, 403),
            ("socket", {"Origin": "http://example.org"}, 403),
            ("page/main.js", {"Origin": "null"}, 403),
        ):
            assert asyncio.run(status(url + path, **headers)) == expected


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a** `b`", "<strong>a</strong> <code>b</code>"),
        (r"\*a\* \<@1>", "*a* &lt;@1&gt;"),
        ("<b onclick=x>&lt;", "&lt;b onclick=x&gt;&amp;lt;"),
        ("[a](javascript:x)", "[a](javascript:x)"),
        ("![a](x)", '!<a href="x">a</a>'),
        ("<#12>", '<span data-mention="#" data-id="12"></span>'),
        ("<t:5:R>", '<time data-at="5" data-style="R"></time>'),
        ("</learn:7>", '<span data-command="learn"></span>'),
    ],
)
def test_markdown(text, html):
    assert (
        as_html(f"{text}\n-# {text}")
        == f'<div class="line">{html}</div><div class="small">{html}</div>'
    )


async def test_the_clock_can_be_moved_just_as_a_timer_fires(world):
    env = world.env
    with env._bot_scope():
        asyncio.get_running_loop().call_later(0.001, lambda: None)
    while not (env._real_advance_task and not env._real_advance_task.done()):
        await asyncio.sleep(0)
    before = env.now()
    async with asyncio.timeout(30):
        await env.advance_time(5)
    assert (env.now() - before).total_seconds() >= 5
