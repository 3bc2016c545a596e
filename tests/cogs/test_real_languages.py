"""The shipped catalogues on the real cogs. test_language.py shows that no text evades them."""

import re

import pytest

from bot.features.learn.lessons import BASICS, LESSONS
from bot.game.actions import parse_action
from bot.render import canvas, sprites
from bot.text.catalogue import _, language_for, languages, speaking
from tests.cogs.test_commands import mention_of
from tests.cogs.test_language import Tour, words_in
from tests.games import dealing
from tools.games import random_game

LOCALES = {"de": "de", "es": "es-419", "fr": "fr", "pt_BR": "pt-BR", "ru": "ru"}
ENGLISH = re.compile(r"(?i)\b(the|you|your|and|game|card|play|to|of|with|is|round|won)\b")


@pytest.fixture
def locales(world):
    """Each user's and server's Discord locale, by id."""
    chosen = {}
    world.give_locales(chosen.get)
    return chosen


def words(code, sentence, **facts):
    with speaking(code):
        return _(sentence, **facts)


def test_a_regional_variant_falls_back_to_its_language_and_anything_else_to_english():
    assert languages() == ["en", *LOCALES]
    found = [language_for(it) for it in ("es-ES", "es-419", "pt-PT", "pt-BR", "en-GB", "ja")]
    assert found == ["es", "es", "pt_BR", "pt_BR", "en", "en"]


@pytest.mark.parametrize("code", LOCALES)
async def test_the_tutorial_a_tournament_and_its_whole_game(world, locales, code):
    ada, mo, tour, drawn, fit = world.ada, world.moderator(), Tour(world), [], canvas.fitted
    locales |= dict.fromkeys([world.guild.id, *world.users], LOCALES[code])
    for module in (canvas, sprites):
        world.patch.setattr(module, "fitted", lambda *it: drawn.append(fit(*it)[0]) or fit(*it))
    for sprite in vars(sprites).values():
        getattr(sprite, "cache_clear", lambda: None)()
    before = len(world.env.http_requests)

    await world.slash(ada, "learn")
    lesson = world.privately(ada)[-1]
    for number in BASICS:
        for done, task in enumerate(LESSONS[number].tasks):
            await tour.tap(ada, lesson, f"lo:learn:{number}:{done}")
            await tour.tap(ada, lesson, f"lo:learn:{number}:{done}:{parse_action(task.answer)}")
    await tour.press(ada, "practice")
    await world.force_tap(ada, lesson, "lo:resign:1")

    await world.slash(mo, "manage lobby")
    world.stack((record := random_game(113)).deck)
    await mo.slash(world.channel, "tournament create", name="Ada", format="knockout")
    for member in (ada, mo):
        await tour.press(member, "enter")
    await world.slash(mo, "tournament start")

    async def tap(member, action, game_id):
        number = len((await world.position(game_id)).public.moves)
        await tour.tap(member, world.dms(member)[-1], f"lo:move:{game_id}:{number}:{action}")

    await world.follow(record, take=tap, seats=(ada, mo), game_id=2)
    assert "🥇" in world.seen()[-1].content
    shown = {text for it in world.env.http_requests[before:] for text in words_in(it.json)}
    assert len(shown) > 200 and max(map(len, shown)) < 2000
    assert not [it for it in {*shown, *drawn} if ENGLISH.search(re.sub("`.*?`|</.*?>", "", it))]
    assert words(code, "all 3: play twice") in drawn
    assert not [it for it in drawn if it.endswith("…")]


async def test_two_players_each_read_their_own_and_the_board_its_servers(world, locales):
    locales |= {world.ada.id: "de", world.bo.id: "ru", world.guild.id: "fr"}
    await Tour(world).begin(world.ada, world.bo, pace="daily")
    await world.restart(down_for=1000)
    await Tour(world).press(world.ada, "move")
    assert words("de", "{name}'s turn.", name="Bo") in world.dms(world.ada)[-1].content
    assert words("ru", "**Your turn.**") in world.dms(world.bo)[-1].content
    assert words("fr", "**{name}'s turn.**", name="Bo") in world.seen()[-1].content


async def test_settings_and_setup_override_discord_until_they_are_put_back(world, locales):
    mo = world.moderator()
    locales |= {mo.id: "de", world.guild.id: "de"}
    await world.slash(mo, "manage lobby")
    await world.slash(mo, "settings")
    screen, (lobby,) = world.privately(mo)[-1], world.seen()
    for own, servers, reads in (("es", "ru", ("es", "ru")), ("auto", "auto", ("de", "de"))):
        world.send_tap(mo, screen, "lo:choose:chosen_language", servers)
        await world.env.advance_time(6)
        await world.restart()
        world.send_tap(mo, screen, "lo:language", own)
        await world.env.settle()
        assert words(reads[0], "**Your settings**, on every server") in screen.content
        refusal = words(reads[0], "Solve it first: `/puzzle` shows it.")
        answer = await world.force_tap(mo, screen, "lo:share:1")
        assert refusal.replace("`/puzzle`", mention_of(world, "puzzle")) in answer.content
        assert words(reads[1], "Play now") in str(lobby.components)


@pytest.mark.parametrize(
    ("code", "typed", "begun"),
    [
        ("de", "Dame", "da"),
        ("es", "reina en la reina", "rein"),
        ("fr", "D", "dam"),
        ("pt_BR", "RAINHA", "rai"),
        ("ru", "даму на даму", "да"),
        ("ru", "queen", "q"),
    ],
)
async def test_a_face_card_is_typed_by_its_own_name(world, locales, code, typed, begun):
    await world.start(deck=dealing("7D QS KH AC JD"))
    locales[world.ada.id] = LOCALES[code]
    offered = await world.ada.autocomplete(world.channel, "play", "card", begun)
    assert [it["value"] for it in offered] == ["QS@1.0"]
    await world.slash(world.ada, "play", card=typed)
    assert world.sql("SELECT action FROM actions") == [("play QS",)]
