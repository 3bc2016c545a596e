"""Everything that is shown comes from the catalogue, in its reader's language."""

import re
import string

import pytest
from babel.messages.pofile import write_po

from bot.ai.puzzles import State, play
from bot.features.learn.lessons import LESSONS
from bot.model.servers import Choice
from bot.render import sprites
from bot.render.board import draw_board, draw_table
from bot.render.canvas import Canvas
from bot.text import catalogue
from tests.cogs.test_puzzle import TODAY, moves
from tests.cogs.test_random_walk import leaves
from tests.faults import fail
from tools.buttons import buttons
from tools.catalogue import sentences
from tools.games import random_game

pytestmark = pytest.mark.unhurried  # It has a catalogue of its own.
LOCALE = "el"  # It borrows a name that Discord knows, whose dates and lists have no Latin letter.
# It marks every letter, so English can't hide inside a translated sentence.
MARKED = str.maketrans({it: chr(ord("ⓐ") + ord(it.lower()) - 97) for it in string.ascii_letters})
# Names, ranks, and Discord's own markup.
NOT_WORDS = re.compile(
    r"\b(Ada|Bo|Cy|Mo|games|Simulated server|lockout-[\w-]+\.\w+|[AJQK])\b"
    r"|<t:\d+:\w>|</[\w -]+:\d+>|UTC|\w+/\w+ \(|English|https://discord.com/channels"
)


ENDS_SOMETHING = ("lo:forget", "lo:end", "lo:resign", "lo:learn:", "lo:cancel", "lo:abandon")
ENDS_SOMETHING += ("lo:block-member", "lo:restrict", "lo:disqualify")


def marked(sentence):
    return "".join(
        it if it.startswith("{") else it.translate(MARKED) for it in re.split(r"({\w+})", sentence)
    )


def forget_catalogues():
    catalogue.languages.cache_clear()
    catalogue.language_for.cache_clear()
    catalogue._catalogue.cache_clear()


@pytest.fixture
async def locales(world, tmp_path):
    """Who speaks the made-up language: a set of user and server ids. At first, nobody."""
    made_up, speakers = sentences(), set()
    for it in made_up:
        if it.id:
            it.string = tuple(map(marked, it.id)) if it.pluralizable else marked(it.id)
    with (tmp_path / f"{LOCALE}.po").open("wb") as file:
        write_po(file, made_up)
    world.patch.setattr(catalogue, "FOLDER", tmp_path)
    world.give_locales(lambda it: LOCALE if it in speakers else None)
    forget_catalogues()
    await world.restart()
    yield speakers
    forget_catalogues()


def words_in(body):
    """All the text for people in a request's body."""
    if isinstance(body, dict):
        for key, value in body.items():
            if key in (
                "content",
                "label",
                "description",
                "name",
                "title",
                "placeholder",
            ) and isinstance(value, str):
                yield value
            else:
                yield from words_in(value)
    elif isinstance(body, list):
        for item in body:
            yield from words_in(item)


def english_in(text):
    return re.findall("[A-Za-z]+", NOT_WORDS.sub("", text))


class Tour:
    """Labels can't be read here, so buttons are found by their ids."""

    def __init__(self, world):
        self.world, self.pressed = world, set()

    def showing(self, member):
        return [*self.world.seen(member), *self.world.dms(member)]

    async def press(self, member, start):
        message, custom_id = [
            (message, it["custom_id"])
            for message in self.showing(member)
            for it in buttons(message)
            if it["custom_id"].startswith(f"lo:{start}") and not it.get("disabled")
        ][-1]
        await self.tap(member, message, custom_id)

    async def tap(self, member, message, custom_id):
        self.pressed.add(custom_id)
        self.world.send_tap(member, message, custom_id)
        await self.world.env.settle()
        await self.world.env.advance_time(0.1)

    async def begin(self, first, second, deck=None, **options):
        self.world.stack(deck)
        await self.world.slash(first, "challenge", opponent=second, **options)
        await self.press(second, "accept")

    async def play(self, record, players):
        for number, position in enumerate(record.positions()[:-1]):
            member, action = players[position.public.to_move], record.actions[number]
            if len((await self.world.position()).public.moves) == number:
                steps = {it["custom_id"] for it in buttons(self.world.dms(member)[-1])}
                for custom_id in sorted(it for it in steps - self.pressed if ":open:" in it):
                    await self.tap(member, self.world.dms(member)[-1], custom_id)
                await self.tap(member, self.world.dms(member)[-1], f"lo:move:1:{number}:{action}")

    async def explore(self, member, skip):
        """Press every button that is or comes on view, up to four of a kind."""
        waiting = {}
        while True:
            for message in self.showing(member):
                waiting |= {it["custom_id"]: message for it in buttons(message)}
            fresh = [
                custom_id
                for custom_id in waiting
                if custom_id not in self.pressed and not custom_id.startswith(skip)
                if sum(it.startswith(custom_id[:9]) for it in self.pressed) < 4
            ]
            if not fresh:
                return
            await self.tap(member, waiting[fresh[-1]], fresh[-1])


async def test_a_game_and_every_screen_in_a_made_up_language(world, locales):
    ada, bo, cy, mo, tour = world.ada, world.bo, world.cy, world.moderator(), Tour(world)
    locales |= {world.guild.id, *world.users}
    drawn, draw = [], Canvas.text
    world.patch.setattr(
        Canvas, "text", lambda *it, **more: drawn.append(it[3]) or draw(*it, **more)
    )
    for sprite in vars(sprites).values():
        getattr(sprite, "cache_clear", lambda: None)()
    before = len(world.env.http_requests)

    await tour.begin(ada, mo, (record := random_game(113)).deck)
    await ada.autocomplete(world.channel, "play", "card", "")
    await ada.autocomplete(world.channel, "play", "space", "", card="j")
    await tour.play(record, (ada, mo))
    fail(world, world.users[cy.id].dm_channel, 50007)
    await tour.begin(cy, mo, rated=False)
    for _ in range(2):
        user_id, move = await world.next_to_open(2)
        await tour.tap(world.users[user_id], world.seen()[-1], move)
    await world.env.advance_time(200)
    await tour.press(mo, "claim")
    await tour.begin(mo, bo)

    given = {"member": cy, "game": 1, "card": "7", "threads": False, "pace": "daily"}
    given |= {"name": "Cy", "format": "swiss"}
    registered = world.backend.visible_commands(user_id=mo.id, channel_id=world.channel.id)
    for name, options in (leaf for it in registered for leaf in leaves(it)):
        wanted = {it["name"] for it in options if it.get("required") or "defaults" in name}
        await mo.slash(world.channel, name, **{key: given[key] for key in wanted & set(given)})
        await tour.explore(mo, skip=ENDS_SOMETHING)
    for lesson in range(len(LESSONS)):
        for done in range(3):
            await tour.tap(mo, world.privately(mo)[-1], f"lo:learn:{lesson}:{done}:play 2C")
    await world.slash(mo, "practice")
    ((practice_id,),) = world.sql("SELECT max(id) FROM games")
    for verb in ("hint", "move", f"open:{practice_id}:more", "undo"):
        await tour.press(mo, verb)
    line = []
    while play(TODAY, line).state is State.OPEN:
        for winning in (False, True):
            for action in moves(TODAY, line, winning)[:1]:
                cards = ",".join(map(str, [*line, action]))
                await tour.tap(mo, world.privately(mo)[-1], f"lo:puzzle:{TODAY}:{cards}")
        line.append(action)
    await tour.press(mo, "share")
    await world.slash(mo, "manage unban", member=cy)
    await world.slash(mo, "manage results")
    for member, taps in (
        (cy, ["ping:1", "queue:daily", "meanwhile"]),
        (ada, ["queue:live", "withdraw:99", "post:play-out:live:0", "away:1", "away:0"]),
        (mo, ["choose:puzzle_in:" + str(world.channel.id), "choose:puzzle_hour:0", "watch:1"]),
    ):
        await world.slash(member, "help")
        for rest in taps:
            await tour.tap(member, world.privately(member)[-1], f"lo:{rest}")
    await world.slash(bo, "challenge")
    await tour.press(bo, "take")
    for rest in (
        "language:auto",
        "ask-end:3",
        "off:3:0",
        "next:3",
        "leave:3",
        "blocked:1",
        "unblock:1:1",
        f"ban:{cy.id}",
    ):
        await tour.tap(mo, world.privately(mo)[-1], f"lo:{rest}")
    await mo.slash(world.channel, "tournament create", name="Cy", format="knockout", starts="in 9m")
    for member in (ada, bo, mo):
        await tour.press(member, "enter")
    for rest in ("organise:2", "ask-edit:2:starts", "edit:2:starts:in 8m", "edit:2:starts:8"):
        await tour.tap(mo, world.privately(mo)[-1], f"lo:{rest}")
    await tour.press(mo, "begin:2")
    await tour.explore(mo, skip=(*ENDS_SOMETHING, "lo:unenter"))
    ((game_id,),) = world.sql("SELECT max(game_id) FROM pairings")
    for rest in (
        f"ask-end:{game_id}",
        f"ask-decide:{game_id}",
        f"decide:{game_id}:first",
        f"ask-remove:2:{ada.id}",
        f"remove:2:{ada.id}",
        "abandon:1",
    ):
        await tour.tap(mo, world.privately(mo)[-1], f"lo:{rest}")
    await world.env.advance_time(400)
    await tour.press(mo, "records")
    for rest in (
        *(f"pick:{it}" for it in Choice if it is not Choice.HOUR),
        *("ask-zone", "choose:zone:CST", "choose:least_age:7", "choose:uncapped:1", "make-role"),
        *("setup", "usual:pace:flexible", "quick-setup", "teach:11", f"solution:{TODAY}"),
        *(f"{verb}:{mo.id}:1" for verb in ("ask-disqualify", "disqualify")),
        *(f"member:{ada.id}", f"block-member:{ada.id}", f"restrict:{ada.id}:bar"),
    ):
        await tour.tap(mo, world.privately(mo)[-1], f"lo:{rest}")
    # Those that end something, and those that a short history gives no button.
    for rest in ("end:3", "resign:4", "decline:9", "cancel:9", "games:1", "live:1", "log:1"):
        await tour.tap(mo, world.privately(mo)[-1], f"lo:{rest}")
    await world.env.advance_time(900)  # Or a wait is redrawn once its language is forgotten.
    for rest in ("retry:1:9", "practised:1", f"top:{mo.id}:1:1", "board:1", "back", "forget"):
        await tour.tap(mo, world.privately(mo)[-1], f"lo:{rest}")

    unpressed = set(world.bot.router.by_verb) - {it.split(":")[1] for it in tour.pressed}
    assert not unpressed
    shown = {text for it in world.env.http_requests[before:] for text in words_in(it.json)}
    # A name's fancy letters are drawn plain. In English, these two would have capitals.
    drawn = [re.sub("^(computer|former player)", "", it) for it in drawn]
    shown = {re.sub(r"-# \*\*[a-d]\.", "", it) for it in shown}  # a swing's letter
    drawn = [it for it in drawn if it not in "abcd"]
    assert not [(found, it) for it in {*shown, *drawn} if (found := english_in(it))]
    assert marked("Tempo") in drawn and len(shown) > 500


async def test_commands_are_described_in_it_but_typed_as_ever(world, locales):
    def check(it, is_menu=False):
        assert (LOCALE in it.get("name_localizations", {})) == (is_menu or "value" in it), it
        said = {**it.get("name_localizations", {}), **it.get("description_localizations", {})}
        assert not english_in(said[LOCALE])
        for part in (*it.get("options", ()), *it.get("choices", ())):
            check(part)

    for command in world.backend.commands[None].values():
        check(command, is_menu=command["type"] != 1)


async def test_a_table_follows_its_reader_and_the_board_its_server_after_a_restart(world, locales):
    locales.add(world.bo.id)
    tour = Tour(world)
    await tour.begin(world.ada, world.bo)
    await world.restart(down_for=1000)
    await tour.press(world.ada, "move")
    hers, his = world.dms(world.ada)[-1], world.dms(world.bo)[-1]
    assert "Bo's turn" in hers.content and "Bo's turn" in world.board().content
    assert not english_in(his.content) and not english_in(his.attachments[0]["description"])
    position, names = await world.position(), ("Ada", "Bo")
    assert world.attached(hers) == draw_table(position.view(0), names)
    assert world.attached(world.board()) == draw_board(position.public, names)
    with catalogue.speaking(LOCALE):
        in_his_language = draw_table(position.view(1), names)
    assert world.attached(his) == in_his_language != draw_table(position.view(1), names)
