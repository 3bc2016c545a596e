"""A table that is read at a glance: few words, and those only when they are needed."""

import re
from statistics import mean

import pytest

from bot.game.cards import RANKS
from bot.game.view import Ending
from bot.model.steps import Panel
from bot.service import games
from bot.ui.play.table import table
from tests.games import dealing
from tests.world import plain, said
from tools.buttons import button, labels, table_of
from tools.games import random_game


def words(text):
    """As Discord shows it: a deadline is three words, and a channel is one."""
    text = re.sub(r"<t:\d+:R>", "in 3 minutes", text)
    return [it for it in text.split() if re.search(r"\w", it)]


@pytest.mark.parametrize("pace", ["live", "daily"])
@pytest.mark.parametrize("ending", Ending)
async def test_a_newcomers_table_averages_16_words_and_never_passes_30(world, pace, ending):
    game = await games.get(world.db, await world.start(pace=pace))
    assert all(it.is_new for it in game.players)
    for seed in range(20):
        for seat in (0, 1):
            counts = [
                len(words(table(game, position.view(seat), Panel.MAIN, False).content))
                for position in random_game(seed, ending).positions()[:-1]
            ]
            assert mean(counts) <= 16 and max(counts) <= 30, (mean(counts), max(counts))


async def test_tips_come_one_at_a_time_and_last_for_three_real_games(world):
    record, tips = random_game(2), ("Tap a card", "⚠️ means", "🔒 A fourth")
    await world.quick_win(world.ada, world.bo)
    for played in range(4):
        game_id, seen = await world.start(deck=record.deck), []
        for number, action in enumerate(record.actions[:30]):
            member = (world.ada, world.bo)[record.positions()[number].public.to_move]
            shown = world.table(member, game_id)
            seen.append([it for it in tips if it in shown.content])
            assert all(it[0] in f"T{labels(shown)}" for it in seen[-1]), "its mark is on a button"
            world.send_tap(member, shown, f"lo:move:{game_id}:{number}:{action}")
            await world.env.settle()
        assert {tuple(it) for it in seen} - {()} == {(it,) for it in tips if played < 3}
        await world.resign(world.bo, game_id)


async def test_even_a_regular_is_told_what_a_wild_card_is_when_they_come_on(world):
    await world.start(deck=dealing("JS QS KS QH 2S", "4S 5S 6S 8S JH"))
    world.sql("UPDATE users SET games_played = 9")
    for card in ("J♠", "4♠", "Q♠", "5♠", "K♠", "6♠", "2♠"):
        member = (world.ada, world.bo)[(await world.position()).public.to_move]
        assert ("can go on A to 10" in world.table(member).content) == (card in ("6♠", "2♠"))
        await world.tap(member, world.table(member), card)
    assert "can go on" not in world.table(world.bo).content


async def test_a_regulars_first_look_names_the_game_and_later_ones_only_the_deadline(world):
    await world.start(rated=False)
    world.sql("UPDATE users SET games_played = 9")
    await world.move(world.ada)
    last = world.table(world.bo).content.splitlines()[-1]
    assert last.startswith(f"-# Game 1 · <#{world.channel.id}> · unrated · Due <t:")
    await world.move(world.bo)
    first, last = plain(world.table(world.ada)).splitlines()
    assert re.fullmatch(r"Your turn. Bo \w+ the \w+. You \d, Bo 1.", first)
    assert re.fullmatch(r"-# Due <t:\d+:R>", last)
    await world.env.advance_time(200)
    assert "You're out of time" in world.table(world.ada).content


async def test_how_to_play_leaves_the_table_where_it_is(world):
    await world.start()
    await world.tap(world.ada, world.table(world.ada), "More")
    assert "fourth" in said(await world.tap(world.ada, world.table(world.ada), "How to play"))
    assert "End game" in labels(world.table(world.ada))


async def test_a_player_can_confirm_each_move(world):
    await world.start(deck=dealing("7S 7D 9S 9H 9D", "2S 3S 4S 5S 6S"))
    await world.prefer(world.ada, "Confirm each move")
    screen = world.table(world.ada)
    stale = button(screen, "9♠")["custom_id"]
    for label in ("9♠", "Back", "Discard", "7♦"):
        await world.tap(world.ada, screen, label)
    assert labels(screen) == ["Back", "7♦\ufe0e discard −1"]
    assert not (await world.position()).public.moves
    await world.tap(world.ada, screen, "7♦")
    world.send_tap(world.ada, screen, stale)
    await world.env.settle()
    assert "this move?" not in screen.content
    assert [str(it.action) for it in (await world.position()).public.moves] == ["discard 7D"]


@pytest.mark.parametrize("taps", [1, 2])
async def test_accepting_a_rematch_turns_the_tapped_table_into_the_new_game(world, taps):
    await world.quick_win(world.ada, world.bo)
    await world.tap(world.ada, world.table(world.ada), "Rematch")
    tapped = world.table(world.bo)
    accept = button(tapped, "Accept rematch")["custom_id"]
    for _ in range(taps):
        world.send_tap(world.bo, tapped, accept)
    await world.env.advance_time(2)
    assert world.dms(world.bo) == [tapped] and table_of(tapped) == 2
    assert tapped.content.startswith("**Your turn.**")
    assert not (await world.game(2)).clock.held


@pytest.mark.parametrize(
    ("who", "options", "next_step"),
    [
        ("ada", {"card": "king"}, "isn't in your hand. Your cards are 7, 7, 9, 10 and Q."),
        ("ada", {"card": "joker"}, "Your cards are 7, 7, 9, 10 and Q."),
        ("ada", {"card": "7", "space": "8"}, "Your 7 can only go on the 7."),
        ("ada", {"card": "q", "space": "moon"}, "that space. Your Q can only go on the Q."),
        ("bo", {"card": "4"}, "Not yet: it's Ada's turn."),
    ],
)
async def test_a_refusal_gives_the_next_step(world, who, options, next_step):
    await world.start(deck=dealing("7S 7D 9D 10H QS"))
    result = await world.slash(getattr(world, who), "play", **options)
    assert result.ephemeral and said(result).endswith(next_step)


@pytest.mark.parametrize(
    ("in_channel", "where"),
    [
        ([], "I'll DM you your cards. If"),
        (["ada"], "Ada, your cards will be here"),
        (["bo"], "Bo, your cards will be here"),
        (["ada", "bo"], "both find your cards here"),
    ],
)
async def test_a_challenge_says_where_each_hand_will_come(world, in_channel, where):
    await world.slash(world.ada, "challenge", opponent=world.bo)
    for name in in_channel:
        await world.prefer(getattr(world, name), "Keep my hand in the channel")
    assert where in world.seen()[-1].content


async def test_resign_asks_which_game_after_practice_has_been_played_here(world):
    await world.start()
    await world.slash(world.ada, "practice")
    await world.slash(world.ada, "resign")
    assert labels(world.privately(world.ada)[-1]) == [
        "Game 1 against Bo",
        "Game 2 against Computer",
    ]


async def test_the_text_table_ends_with_its_footer(world):
    await world.prefer(world.bo, "Show the board as text")
    await world.start(deck=dealing("7S 7D 9D 10H QS"))
    await world.tap(world.ada, world.table(world.ada), "7♠")
    said = world.table(world.bo).content.splitlines()
    assert "Ada holds the 7, one card deep." in said and said[-1].startswith("-# Due")
    assert not [rank for rank in RANKS if f"{rank}♠" in str(said)]
