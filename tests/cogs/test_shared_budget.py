"""No member and no chore spends the 50 requests a second that the whole bot shares."""

import json

import pytest

from bot.model.messages import Lane
from bot.service import games
from tests.faults import counted

TAPS = {
    "hand by DM, off and on": (("lo:set:by_dm:0", "lo:set:by_dm:1"), 20),
    "the same setting again": (("lo:set:by_dm:1", "lo:language:", "lo:set:text_board:0"), 0),
    "a setting that shows on no table": (("lo:set:challenges:0", "lo:set:challenges:1"), 0),
    "the text board, on and off": (("lo:set:text_board:1", "lo:set:text_board:0"), 10),
    "away, and back": (("lo:away:1", "lo:away:0"), 30),
}


@pytest.mark.parametrize(("taps", "most"), TAPS.values(), ids=TAPS)
async def test_a_setting_that_is_tapped_again_and_again_costs_two_redraws_at_most(
    world, taps, most
):
    for number in range(5):
        channel = world.guild.create_text_channel(f"c{number}")
        await world.start(world.ada, world.join(f"P{number}"), channel=channel, pace="daily")
    await world.env.advance_time(16 * 60)
    await world.slash(world.ada, "settings")
    screen, before = world.privately(world.ada)[-1], len(counted(world))
    for tap in range(8):
        world.send_tap(world.ada, screen, taps[tap % len(taps)])
        await world.env.advance_time(0.1)
    await world.env.advance_time(20)
    assert len([it for it in counted(world)[before:] if it.method != "GET"]) <= most
    assert len(world.dms(world.ada)) == 5 and all(it.attachments for it in world.dms(world.ada))


async def test_repeated_exports_do_the_work_once_and_are_never_stale(world, cup):
    await cup.begin(2)
    await cup.finish()
    replayed, finished = [], games.finished
    world.patch.setattr(games, "finished", lambda *it: replayed.append(it) or finished(*it))
    for custom_id in ("lo:export", "lo:records:1"):
        for _ in range(10):
            world.send_tap(world.ada, cup.message, custom_id)
        await world.env.settle()
    assert len(replayed) == 2
    await world.start()
    for actions in (0, 1):
        exported = await world.force_tap(world.ada, cup.message, "lo:export")
        assert len(json.loads(world.attached(exported))["games"][1]["actions"]) == actions
        await world.move((world.ada, world.bo)[actions], 2)
    for rated in (1, 0):  # as when their opponent is disqualified
        world.sql("UPDATE games SET rated = ? WHERE id = 2", rated)
        exported = await world.force_tap(world.ada, cup.message, "lo:export")
        assert json.loads(world.attached(exported))["games"][1]["rated"] == rated


async def test_a_live_board_goes_before_every_servers_daily_puzzle(world):
    await world.both_have_moved(pace="daily")
    await world.env.advance_time(16 * 60)  # The board's token has died.
    for _ in range(5):
        channel = (guild := world.env.create_guild("Another")).create_text_channel("games")
        world.sql(
            "REPLACE INTO servers (guild_id, greeted, puzzle_in, puzzle_hour) VALUES (?, 1, ?, 0)",
            *(guild.id, channel.id),
        )
    await world.env.settle()
    room = world.bot.runtime.delivery._room
    room[Lane.COUNTED] = 0
    await world.slash(world.moderator(), "manage results")  # That wakes the calendar.
    await world.env.advance_time(1)
    await world.move(world.ada)
    before, room[Lane.COUNTED] = len(counted(world)), 1
    await world.tap(world.ada, world.table(world.ada), "More")
    paths = [it.path for it in counted(world)[before:]]
    assert paths[1].endswith(str(world.board().id)) and len(paths) == 8


async def test_one_servers_void_does_not_hold_up_another_servers_season(world):
    channel, ada, bo = world.elsewhere(world.ada, world.bo)
    await world.quick_win(ada, bo, channel)
    for _ in range(2):
        await world.quick_win(world.ada, world.bo)
    await world.bot.runtime.jobs["ratings"].stop()  # On a big server, a repair takes minutes.
    await world.confirm(world.moderator(), "manage void", game=2)
    await world.confirm(world.moderator(channel.guild), "manage season", channel)
    assert world.sql("SELECT 1 FROM titles") and world.sql("SELECT 1 FROM ratings WHERE stale")


@pytest.mark.logs_errors
async def test_one_servers_calendar_does_not_stop_the_others(world):
    channel, ada = world.elsewhere(world.ada)
    await world.open_lobby()
    await world.slash(ada, "practice", channel)
    world.sql("UPDATE servers SET puzzle_in = ?, puzzle_hour = 0", channel.id)
    world.sql("UPDATE servers SET zone = 'US/Pacific-New' WHERE guild_id = ?", world.guild.id)
    await world.env.advance_time(901)
    assert world.sql("SELECT puzzle_posted FROM servers ORDER BY guild_id")[1] != (None,)


async def test_a_write_from_autocomplete_wakes_delivery(world):
    await world.open_lobby()
    await world.env.advance_time(10)
    world.give_locales(lambda it: "de" if it == world.guild.id else None)
    await world.ada.autocomplete(world.channel, "play", "card", "")
    assert "Kartenspiel" in world.seen()[0].content
