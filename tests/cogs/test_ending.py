"""Ending a game before its last card: the End game screen, and walking out."""

import json
import re

import pytest

from bot.model.durations import DAY, HOUR
from tests.world import said
from tools.buttons import labels


async def walk_out(world, **options):
    await world.end_game(world.ada, await world.start(**options))


async def waits_for(world, member):
    """The seconds until a rated challenge would be allowed."""
    answer = said(await world.slash(member, "challenge", opponent=world.cy))
    if "You've walked out" in answer:
        return int(answer.split("<t:")[1].split(":")[0]) - int(world.now)
    await world.tap(member, world.seen()[-1], "Decline")
    return 0


@pytest.mark.parametrize("how", ["End game", "/resign", "lo:resign:1", "lo:leave:1", "time"])
@pytest.mark.parametrize("pace", ["live", "rapid"])
async def test_a_game_has_no_result_until_both_have_played_a_card(world, how, pace):
    await world.start(pace=pace)
    await world.move(world.ada)
    await world.slash(world.bo, "discard", card=str((await world.position()).hands[1][0]))
    if how == "End game":
        await world.end_game(world.bo)
    elif how == "/resign":
        await world.confirm(world.bo, "resign")
    elif how != "time":
        await world.force_tap(world.bo, world.board(), how)
    await world.env.advance_time(301)
    assert world.sql("SELECT reason, winner, rated FROM games") == [("called-off", None, 0)]
    assert "no result" in world.board().content and not world.sql("SELECT * FROM ratings")
    for it in world.seen() + world.dms(world.ada):
        assert not re.search(r"\b(won|beat)\b|🏆", f"{it.content} {it.attachments}")
    record = await world.force_tap(world.bo, world.board(), "lo:download:1")
    assert json.loads(world.attached(record))["end"]["reason"] == "called-off"


async def test_a_walk_out_is_not_announced(world):
    news = world.guild.create_text_channel("news")
    await world.slash(world.moderator(), "manage results", news)
    await walk_out(world)
    await world.env.advance_time(60)
    assert not world.seen(None, news)


@pytest.mark.parametrize(
    ("options", "played", "says", "buttons"),
    [
        ({}, False, "It won't count", ["Yes, leave", "Offer to call off"]),
        ({}, True, "counts as a rated loss", ["Yes, resign", "Offer to call off"]),
        ({"rated": False}, True, "counts as a loss", ["Yes, resign", "Offer to call off"]),
        ({"best-of": 3}, False, "concede the match", ["Yes, leave", "Offer to call off"]),
        ({"best-of": 3}, True, "one game of the match", ["Yes, resign", "Offer to call off"]),
        (None, False, "gets the tournament's point", ["Yes, leave"]),
        (None, True, "counts as a rated loss", ["Yes, resign"]),
    ],
)
async def test_end_game_offers_what_applies_and_says_what_it_costs(
    world, cup, options, played, says, buttons
):
    await (cup.begin(4) if options is None else world.start(**options))
    if played:
        await world.play_first_cards()
    screen = await world.end_game(world.ada, choice=None)
    assert says in screen.content and labels(screen) == ["Back", *buttons]


async def test_a_leave_that_would_now_be_a_loss_asks_again(world):
    await world.start()
    await world.move(world.ada)
    table = await world.end_game(world.ada, choice=None)
    await world.move(world.bo)
    world.send_tap(world.ada, table, "lo:leave:1")
    await world.env.settle()
    assert "rated loss" in table.content and not (await world.position()).public.over


@pytest.mark.parametrize("posted", ["lo:leave:1:1", "lo:open:1:call-off", "lo:open:1:resign"])
async def test_the_buttons_that_end_game_replaced_open_it(world, posted):
    await world.start()
    assert "Yes, leave" in labels(await world.force_tap(world.bo, world.board(), posted))


async def test_each_walk_out_after_the_first_means_a_longer_wait(world):
    for wait, warning in ((0, "twice"), (HOUR, "**wait 1 hour**"), (4 * HOUR, "**wait 4 hours**")):
        game_id = await world.start()
        table = await world.end_game(world.ada, game_id, choice=None)
        assert warning in table.content
        await world.tap(world.ada, table, "Yes")
        assert await waits_for(world, world.ada) == wait
        await world.env.advance_time(wait + 1)
    await walk_out(world)
    assert await waits_for(world, world.ada) == DAY and await waits_for(world, world.bo) == 0
    await world.restart(down_for=DAY + 1)
    await walk_out(world)
    assert await waits_for(world, world.ada) == 0


async def test_a_missed_first_deadline_is_a_walk_out_and_an_unrated_game_is_none(world):
    for _ in range(2):
        await walk_out(world, rated=False)
    for wait in (0, HOUR):
        await world.start(pace="live")
        await world.env.advance_time(181)
        assert await waits_for(world, world.ada) == pytest.approx(wait, abs=2)


async def test_the_wait_is_for_rated_games_outside_tournaments_and_outlasts_deletion(world, cup):
    for _ in range(2):
        await walk_out(world)
    await world.slash(world.ada, "privacy")
    await world.tap(world.ada, world.privately(world.ada)[-1], "Send me")
    assert len(json.loads(world.attached(world.privately(world.ada)[-1]))["walk_outs"]) == 2
    await world.forget(world.ada)
    channel, ada_there, bo_there = world.elsewhere(world.ada, world.bo)
    refused = said(await world.slash(bo_there, "challenge", channel, opponent=ada_there))
    assert "can't play a rated game" in refused and await waits_for(world, world.ada) == HOUR
    await world.start(rated=False)
    await cup.begin(4)
    assert world.sql("SELECT rated FROM games WHERE reason IS NULL") == [(0,), (1,), (1,)]


async def test_a_game_is_called_off_only_while_both_want_it(world):
    await world.start(pace="live")
    await world.end_game(world.bo, choice="Offer")
    world.send_tap(world.bo, world.table(world.bo), "lo:off:1:0")
    await world.env.settle()
    assert "Agree to call off" in labels(world.table(world.ada))
    await world.move(world.ada)
    assert "moved on" in (await world.force_tap(world.ada, world.board(), "lo:off:1:1")).content
    await world.end_game(world.ada, choice="Offer")
    await world.tap(world.bo, world.table(world.bo), "Agree")
    assert "Both players agreed" in world.board().content
    assert not world.sql("SELECT * FROM ratings") and not world.sql("SELECT * FROM walk_outs")


async def test_an_offer_to_call_off_is_no_way_out_of_a_loss_on_time(world):
    await world.both_have_moved()
    await world.end_game(world.bo, choice="Offer")
    await world.env.advance_time(181)
    assert "moved on" in (await world.force_tap(world.ada, world.board(), "lo:off:1:1")).content
