"""Whole games at a phone's width, laid out by the demo's own page."""

import asyncio
import io
import json
import sys
import time

import pytest
from PIL import Image

from bot.demo.markdown import as_html
from bot.features.challenge.service import challenges
from bot.game.level import Level
from bot.game.outlook import is_wild
from bot.game.score import result
from bot.game.view import Ending
from bot.model.clock import Pace
from bot.model.games import Mode, Terms, Venue
from bot.model.messages import Address
from bot.model.people import Person
from bot.model.steps import Panel, WildChoice
from bot.service import games
from bot.store.database import Database
from bot.text.catalogue import languages, speaking
from bot.ui.play.result import own_result
from bot.ui.play.table import table
from tools.browser import CHROMIUM, PHONE, serving, visiting
from tools.games import random_game

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no chromium on PATH")
GAMES, TALLEST = 20, 520
SIZES = {}  # of pictures, which are the same in every language
HAS_ARIALS_WIDTHS = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = "100px Arial";
  return Math.round(pen.measureText("M").width) === 83;
}"""
# Each message's height, and whether any row of its buttons has wrapped.
MEASURE = """async ([messages, locale]) => {
  const [{ drawMessage }, { now, state }] = await Promise.all(
    ["message", "connection"].map((it) => import(`/page/${it}.js`)));
  const list = document.querySelector("#server .messages"), found = [], loaded = {};
  for (const message of JSON.parse(messages)) {
    const article = document.createElement("article");
    // A deadline is at its longest in seconds.
    const html = message.html.replace(/\\d+(?=" data-style="R")/g, Math.round(now()) + 44);
    state.locale = locale; // Any news from the demo would put its own back.
    article.append(...drawMessage({ ...message, html, author: state.bot.id }).filter(Boolean));
    for (const picture of article.querySelectorAll("img")) {
      loaded[picture.src] ??= picture.decode().then(() => picture);
      picture.replaceWith(await loaded[picture.src]);
    }
    list.append(article);
    const rows = [...article.querySelectorAll(".row")];
    found.push([article.offsetHeight, rows.some((it) => it.offsetHeight > 40)]);
    article.remove();
  }
  return JSON.stringify(found);
}"""


async def new_games(path):
    """Between two newcomers, at each pace that has its own line of small print."""
    db, found = Database(path, time.time), []
    await db.open()
    for channel, pace in enumerate(Pace, 1):
        ada, sam = Person(2 * channel, "Ada"), Person(2 * channel + 1, "Samantha")
        venue, terms = Venue(1, channel, ""), Terms(Ending.PLAY_OUT, pace, True)
        challenge = await challenges.issue(db, venue, terms, ada, sam, Address(channel, channel))
        found.append(await games.get(db, await challenges.accept(db, challenge.id, sam)))
    await db.close()
    return [*found, found[0]._replace(mode=Mode.PRACTICE, level=Level.MEDIUM)]


def screens(game, seed):
    named = [it._replace(name="Samantha") for it in game.players]  # The opponent's shows most.
    named[seed % 2] = named[seed % 2]._replace(name="Ada")
    game = game._replace(players=tuple(named))
    *positions, last = random_game(seed, list(Ending)[seed % 5 == 4]).positions()
    for position in positions:
        view = position.view(seed % 2)
        wilds = [WildChoice(it) for it in view.hand if is_wild(view, it)][:1]
        steps = [*wilds, Panel.DISCARD, Panel.MORE] if view.on_turn else []
        yield from (table(game, view, step, seed % 3 == 0) for step in (Panel.MAIN, *steps))
    over = game._replace(result=result(last.public))
    yield from (own_result(over, last.view(seat), (2, 1), False) for seat in (0, 1))


def size_of(picture):
    if (key := (picture.subject, picture.version)) not in SIZES:
        SIZES[key] = Image.open(io.BytesIO(picture.draw())).size
    return SIZES[key]


def message(screen):
    size = screen.picture and size_of(screen.picture)
    return {
        "at": time.time(),
        "html": as_html(screen.content),
        "files": [{"url": f"/blank/{size[1]}", "alt": "", "size": size}] if size else [],
        "embeds": [],
        "rows": [[{"type": 2, "label": it.label} for it in row] for row in screen.rows if row],
    }


def blank(route):
    size, file = (600, int(route.request.url.rpartition("/")[2])), io.BytesIO()
    Image.new("1", size).save(file, "PNG")
    route.fulfill(body=file.getvalue(), content_type="image/png")


@pytest.fixture(scope="module")
def phone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("phone")
    started = asyncio.run(new_games(folder / "lockout.db"))
    with serving([sys.executable, "-m", "bot"]) as url, visiting(url, PHONE) as demo:
        if not demo.page.evaluate(HAS_ARIALS_WIDTHS):
            pytest.skip("neither Arial nor Liberation Sans is installed")
        demo.page.route("**/blank/*", blank)
        demo.show("Server")
        yield demo.page, started


def test_every_table_fits_a_phone_and_no_row_wraps(phone):
    # In one test, or each worker would start a browser.
    assert not [fault for code in languages() for fault in misfits(*phone, code)]


def misfits(page, started, code):
    with speaking(code):
        shown = [it for seed in range(GAMES) for it in screens(started[seed % len(started)], seed)]
        messages = list(map(message, shown))
    assert any([len(row) for row in it.rows[:2]] == [3, 3] for it in shown), "six cards"
    assert any([len(row) for row in it.rows] == [4, 4, 4] for it in shown), "a wild card"
    # As text, because Playwright takes longer over a large value than the page does.
    found = page.evaluate(MEASURE, [json.dumps(messages), code.replace("_", "-")])
    measured = list(zip(json.loads(found), shown, strict=True))
    assert min(height for (height, _), _ in measured) > 200
    return {
        (height, it.content, str([[button.label for button in row] for row in it.rows]))
        for (height, wraps), it in measured
        if height > TALLEST or wraps
    }
