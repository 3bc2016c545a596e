"""Running an evening, with no more than Manage Events."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from tests.cogs.test_server_life import set_zone
from tests.faults import fail
from tests.world import said
from tools.buttons import menus

MINUTE, HOUR, DAY = 60, 3600, 86400
BERLIN = ZoneInfo("Europe/Berlin")


def posts(world, words):
    return [it for it in world.seen() if words in it.content]


def events(world):
    return list(world.backend.get_guild(world.guild.id).scheduled_events.values())


async def until(world, *moment):
    await world.env.advance_time(datetime(2026, *moment, tzinfo=BERLIN).timestamp() - world.now)


@pytest.mark.usefixtures("rare_heartbeats")
async def test_an_edited_weekly_swiss_with_a_late_entrant(world, cup, olga):
    await set_zone(world, cup.moderator, "Berlin")
    await world.open_lobby(lobby := world.guild.create_text_channel("lobby"))
    await cup.open(4, name="Cpu", starts="friday 7pm", repeat=True)
    assert "Manage Events" in said(await world.tap(world.ada, cup.message, "Manage"))
    await cup.type_in("Name", "  Friday  Cup ")
    assert "time of day" in await cup.type_in("Start time", "friday 8-10pm")
    await cup.type_in("Start time", "friday 8pm")
    await world.pick(olga, panel := await cup.manage(), "Rounds", "3")
    assert len(panel.components) <= 5
    starts = datetime(2026, 1, 2, 20, tzinfo=BERLIN)
    (told,) = posts(world, "Friday Cup has a new time")
    assert f"<t:{int(starts.timestamp())}:F>" in told.content and len(told.ping_user_ids) == 4
    (event,) = events(world)
    assert (event.name, datetime.fromisoformat(event.scheduled_start_time)) == (
        "Friday Cup",
        starts,
    )
    await until(world, 1, 2, 18, 59)
    assert "next tournament is **Friday Cup**" in world.lobby(lobby).content
    assert not posts(world, "starts soon")

    await until(world, 1, 2, 19, 1)
    await world.restart()
    (reminder,) = posts(world, "starts soon")
    assert len(reminder.ping_user_ids) == 4
    await until(world, 1, 2, 19, 50)
    for member in cup.members:
        await world.tap(member, cup.message, "Join")
    await until(world, 1, 2, 20, 1)
    assert "next tournament" not in world.lobby(lobby).content
    _, first = world.seen()
    assert first.content.count(" against ") == first.content.count("<#") == 2
    assert "Round 1 of 3" in first.content and not first.ping_user_ids

    cup.members.append(late := world.join("Late"))
    assert "You can still **Join**" in cup.message.content
    assert "You start on 0" in said(await world.tap(late, cup.message, "Join"))
    await cup.finish_round(then_wait=70)
    _, second = world.seen()
    assert "Round 2 of 3" in second.content and "Late" in cup.playing()
    await cup.finish_round(then_wait=10)
    refused = await world.tap(world.join("Later"), cup.message, "Rejoin")
    assert "already started" in said(refused)
    await world.env.advance_time(60)
    await cup.finish()

    await world.tap(late, cup.message, "Standings")
    standings = world.privately(late)[-1].content
    assert "A bye gave 1 point to" in standings and "is ahead of" in standings
    assert world.sql("SELECT name, asked_rounds, starts_at FROM tournaments WHERE id = 2") == [
        ("Friday Cup", 3, starts.timestamp() + 7 * DAY)
    ]
    (event,) = events(world)
    assert event.description.endswith("#2")
    assert said(await world.slash(cup.moderator, "manage log")).count("Olga edited") == 3


async def test_a_new_time_during_check_in_strikes_nobody_out(world, cup, olga):
    await cup.open(4, starts="in 20 minutes")
    await world.env.advance_time(6 * MINUTE)
    await cup.type_in("Start time", "in 3 hours")
    assert not posts(world, "Check in for")
    await world.env.advance_time(170 * MINUTE)
    (ping,) = posts(world, "Check in for")
    assert len(ping.ping_user_ids) == 4


async def test_a_slow_ones_reminder_is_for_those_yet_to_check_in(world, cup):
    await cup.open(3, pace="slow", starts="in 25 hours")
    await world.env.advance_time(2 * HOUR)
    await world.tap(world.ada, cup.message, "Join")
    await world.env.advance_time(22 * HOUR + MINUTE)
    assert [len(it.ping_user_ids) for it in posts(world, "Check in for")][1:] == [2]


async def test_a_new_time_within_check_in_moves_the_reminder(world, cup):
    await cup.open(3, pace="slow", starts="in 25 hours")
    await world.env.advance_time(22 * HOUR)
    await cup.type_in("Start time", "in 5 hours")
    await world.env.advance_time(4 * HOUR - MINUTE)
    assert len(posts(world, "Check in for")) == 1
    await world.env.advance_time(2 * MINUTE)
    assert len(posts(world, "Check in for")) == 2


async def test_starts_shows_what_was_understood(world, cup, olga):
    await set_zone(world, cup.moderator, "Berlin")

    async def suggested(typed):
        found = await olga.autocomplete(world.channel, "tournament create", "starts", typed)
        return [(it["name"], it["value"]) for it in found]

    ((label, value),) = await suggested("fri 2pm ET")
    assert label == "Friday, 2 January 2026, 20:00 UTC+1 (Europe/Berlin)"
    for sent in (value, label):  # Discord sends the label if it is touched afterwards.
        await cup.open(0, starts=sent)
    moment = datetime(2026, 1, 2, 20, tzinfo=BERLIN).timestamp()
    assert world.sql("SELECT starts_at FROM tournaments") == [(moment,)] * 2
    assert "Morning or evening" in (await suggested("8:30"))[0][0] and not await suggested(" ")


async def test_an_organiser_decides_removes_and_cancels_but_not_a_game_of_their_own(
    world, cup, olga
):
    cup.members.append(olga)
    await cup.open(4)
    await world.tap(olga, await cup.manage(), "Start it now")
    ((own, pair),) = [it for it in cup.live().items() if olga in it[1]]
    (other,), (rival,) = cup.live().keys() - {own}, set(pair) - {olga}
    await world.pick(olga, await cup.manage(), "Decide", str(own))
    assert "game of your own" in world.privately(olga)[-1].content
    for custom_id in (f"lo:decide:{own}:first", f"lo:remove:1:{rival.id}"):
        assert "game of your own" in (await world.force_tap(olga, cup.message, custom_id)).content
    await world.pick(olga, panel := await cup.manage(), "Decide", str(other))
    await world.tap(olga, panel, "A draw")
    assert list(cup.live()) == [own]
    assert "How should" in said(await world.slash(cup.moderator, "tournament decide", game=own))
    outsider = next(it for it in cup.members if it not in pair)
    await world.pick(olga, panel := await cup.manage(), "Remove", str(outsider.id))
    await world.tap(olga, panel, "Yes")
    assert "Manage Server" in (await world.force_tap(olga, cup.message, "lo:void:1")).content
    await world.tap(olga, panel := await cup.manage(), "Cancel")
    await world.tap(olga, panel, "Yes")
    assert world.sql("SELECT phase FROM tournaments") == [("cancelled",)]
    assert world.sql("SELECT user_id FROM entrants WHERE status = 'removed'") == [(outsider.id,)]


async def test_a_private_channels_tournament_is_not_advertised_or_run_from_outside(
    world, cup, olga
):
    await world.open_lobby()
    staff = world.private_channel(cup.moderator)
    await cup.moderator.slash(staff, "tournament create", name="X", format="swiss", starts="20:00")
    await world.env.advance_time(10)
    assert not events(world) and "next tournament" not in world.lobby().content
    assert "can't find" in said(await world.slash(olga, "tournament cancel"))
    assert "can't find" in (await world.force_tap(olga, world.lobby(), "lo:abandon:1")).content


@pytest.mark.parametrize("how", ["cancelled", "started early", "not allowed"])
async def test_no_event_is_left_behind(world, cup, how):
    if how == "not allowed":
        role = world.guild.me.top_role
        may = discord.Permissions(role.permissions.value)
        may.update(create_events=False, administrator=False)
        world.backend.edit_role(world.guild.id, role.id, {"permissions": may.value})
        await world.env.settle()
    await cup.open(2, starts="in 3 hours")
    assert len(events(world)) == (how != "not allowed")
    if how == "cancelled":
        await world.confirm(cup.mo, "tournament cancel")
    else:
        await world.slash(cup.mo, "tournament start")
    assert not events(world)


async def test_no_page_with_long_names_is_cut_short(world, cup):
    cup.members = [world.join("_" * 32) for _ in range(18)]
    await cup.begin(18, name="_" * 60)
    await world.env.advance_time(6)
    await world.tap(world.ada, cup.message, "All games")
    assert "-# Page 1 of " in world.privately(world.ada)[-1].content
    await cup.finish_round(then_wait=70)
    await cup.finish_round(then_wait=70)
    await world.tap(world.ada, cup.message, "Standings")
    await world.tap(world.ada, screen := world.privately(world.ada)[-1], "As text")
    assert "-# Page 1 of " in screen.content and len(screen.content) < 2000
    assert all(len(it.content) < 2000 for it in world.seen())
    assert all(
        len(it["label"]) <= 100 for menu in menus(await cup.manage()) for it in menu["options"]
    )


async def test_nobody_loses_their_place_for_a_ping_that_a_locked_channel_refused(world, cup):
    await cup.open(4, starts="in 20 minutes")
    await world.env.advance_time(4 * MINUTE)
    fail(world, world.channel, 50013)  # for two minutes, as check-in opens
    await world.env.advance_time(2 * MINUTE)
    world.backend.faults.clear()
    await world.env.advance_time(15 * MINUTE)
    assert len(cup.playing()) == 4


async def test_a_weekly_one_stops_with_a_channel_deleted_while_the_bot_was_down(world, cup):
    await cup.open(0, starts="in 1 hour", repeat=True)
    with world.env.time_context():
        await world.bot.runtime.close()
    with world.patch.context() as patch:  # A bot that is down hears no event.
        patch.setattr(world.backend, "emit", lambda *_, **__: None)
        world.backend.delete_channel(world.channel.id)
    await world.restart(down_for=60)
    await world.env.advance_time(2 * HOUR)
    assert world.sql("SELECT phase FROM tournaments") == [("cancelled",)]


async def test_a_bot_that_is_off_the_server_for_a_minute_withdraws_nobody(world, cup):
    await cup.begin(8)
    await cup.finish_round(then_wait=30)
    world.env.inject_error("GET", "/guilds/*/members/*", status=404, code=10004, times=None)
    await world.env.advance_time(60)
    assert len(cup.playing()) == 8


@pytest.mark.usefixtures("rare_heartbeats")
async def test_a_weekly_one_returns_to_its_own_time_after_a_missing_hour(world, cup):
    santiago = ZoneInfo("America/Santiago")  # On 6 September, 23:59 is followed by 01:00.
    await world.restart(down_for=datetime(2026, 8, 29, 23, tzinfo=santiago).timestamp() - world.now)
    await set_zone(world, cup.mo, "Santiago")
    await cup.open(0, starts="00:00", repeat=True)
    await world.env.advance_time(7 * DAY + 3 * HOUR)
    times = world.sql("SELECT starts_at FROM tournaments")
    assert [f"{datetime.fromtimestamp(it, santiago):%m-%d %H:%M}" for (it,) in times] == [
        "08-30 00:00",
        "09-06 01:00",
        "09-13 00:00",
    ]


async def test_an_organiser_cannot_remove_whoever_beat_them(world, cup, olga):
    cup.members.append(olga)
    await cup.begin(4)
    (rival,) = next(set(pair) - {olga} for pair in cup.live().values() if olga in pair)
    await cup.finish_round(then_wait=10)
    await world.pick(olga, await cup.manage(), "Remove", str(rival.id))
    assert "game of your own" in world.privately(olga)[-1].content


async def test_a_small_change_of_time_keeps_who_has_checked_in(world, cup):
    await cup.open(3, starts="in 10 minutes")
    await world.env.advance_time(8 * MINUTE)
    await cup.type_in("Start time", "in 5 minutes")
    await world.env.advance_time(4 * MINUTE)
    assert len(posts(world, "has a new time")[0].ping_user_ids) == 3 and not cup.live()
    await world.env.advance_time(2 * MINUTE)
    assert cup.live()


async def test_a_late_entrant_does_not_make_it_rated(world, cup):
    await cup.begin(3, rounds=3)
    cup.members.append(late := world.join("Late"))
    await world.tap(late, cup.message, "Join")
    await cup.finish_round(then_wait=70)
    assert world.sql("SELECT rated FROM games WHERE round = 2") == [(0,), (0,)]


async def test_a_ban_that_would_cost_a_place_in_a_tournament_asks_first(world, cup):
    await cup.open(2)
    mo = cup.mo
    assert "can't play" in said(await world.slash(mo, "manage ban", member=world.cy))
    asked = said(await world.slash(mo, "manage ban", member=world.bo))
    assert "out of the tournaments" in asked and "calls off" not in asked
    assert world.sql("SELECT user_id FROM bans") == [(world.cy.id,)]
