"""Running an evening and a league, with no more than Manage Events."""

from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.ui.delivery.queue import MOST_FOR_A_SERVER
from tests.cogs.test_server_life import set_zone
from tests.faults import fail
from tests.world import said
from tools.buttons import labels, menus

MINUTE, HOUR, DAY = 60, 3600, 86400
BERLIN = ZoneInfo("Europe/Berlin")


@pytest.fixture
def olga(world, cup):
    """She takes the moderator's place."""
    role = world.guild.create_role("Hosts", permissions=discord.Permissions(manage_events=True))
    cup.moderator, cup.mo = cup.mo, world.join("Olga", roles=[role])
    return cup.mo


async def manage(cup):
    await cup.world.tap(cup.mo, cup.message, "Manage")
    return cup.world.privately(cup.mo)[-1]


async def type_in(cup, label, text):
    box = await cup.world.tap(cup.mo, await manage(cup), label)
    await cup.mo.submit_modal(box, {"answer": text})
    return cup.world.privately(cup.mo)[-1].content


def posts(world, words):
    return [it for it in world.seen() if words in it.content]


def events(world):
    return list(world.backend.get_guild(world.guild.id).scheduled_events.values())


def notified(world, since):
    """How often each DM was."""
    sent = [it for it in world.env.http_requests[since:] if it.method == "POST" and it.json]
    loud = [it.path for it in sent if "nonce" in it.json and not it.json.get("flags", 0) & 4096]
    return [count for path, count in Counter(loud).items() if str(world.channel.id) not in path]


async def until(world, *moment):
    await world.env.advance_time(datetime(2026, *moment, tzinfo=BERLIN).timestamp() - world.now)


@pytest.mark.usefixtures("rare_heartbeats")
async def test_an_edited_weekly_swiss_with_a_late_entrant(world, cup, olga):
    await set_zone(world, cup.moderator, "Berlin")
    await world.open_lobby(lobby := world.guild.create_text_channel("lobby"))
    await cup.open(4, name="Cpu", starts="friday 7pm", repeat=True)
    assert "Manage Events" in said(await world.tap(world.ada, cup.message, "Manage"))
    await type_in(cup, "Name", "  Friday  Cup ")
    assert "time of day" in await type_in(cup, "Start time", "friday 8-10pm")
    await type_in(cup, "Start time", "friday 8pm")
    await world.pick(olga, panel := await manage(cup), "Rounds", "3")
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
    await type_in(cup, "Start time", "in 3 hours")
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
    await type_in(cup, "Start time", "in 5 hours")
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
    await world.tap(olga, await manage(cup), "Start it now")
    ((own, pair),) = [it for it in cup.live().items() if olga in it[1]]
    (other,), (rival,) = cup.live().keys() - {own}, set(pair) - {olga}
    await world.pick(olga, await manage(cup), "Decide", str(own))
    assert "game of your own" in world.privately(olga)[-1].content
    for custom_id in (f"lo:decide:{own}:first", f"lo:remove:1:{rival.id}"):
        assert "game of your own" in (await world.force_tap(olga, cup.message, custom_id)).content
    await world.pick(olga, panel := await manage(cup), "Decide", str(other))
    await world.tap(olga, panel, "A draw")
    assert list(cup.live()) == [own]
    assert "How should" in said(await world.slash(cup.moderator, "tournament decide", game=own))
    outsider = next(it for it in cup.members if it not in pair)
    await world.pick(olga, panel := await manage(cup), "Remove", str(outsider.id))
    await world.tap(olga, panel, "Yes")
    assert "Manage Server" in (await world.force_tap(olga, cup.message, "lo:void:1")).content
    await world.tap(olga, panel := await manage(cup), "Cancel")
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


@pytest.mark.usefixtures("rare_heartbeats")
async def test_a_league_of_twelve_ends_by_its_date_with_one_player_absent(world, cup, olga):
    await cup.open(12, "league", pace="slow")
    assert "at least a week" in await type_in(cup, "End date", "3 Jan")
    assert "ends by" in await type_in(cup, "End date", "in 8 days")
    ends_at, (closed, no_dms, *_, absent) = world.now + 8 * DAY, cup.members
    fail(world, world.users[closed.id].dm_channel, 50007)
    await world.prefer(no_dms, "Keep my hand")
    before, delivery, most_writers = len(world.env.http_requests), world.bot.runtime.delivery, 0
    send = world.bot.runtime.transport.send

    async def counting(*message):
        nonlocal most_writers
        most_writers = max(most_writers, len(delivery._counted))
        return await send(*message)

    world.patch.setattr(world.bot.runtime.transport, "send", counting)
    await world.slash(olga, "tournament start")
    await world.env.advance_time(60)
    games = cup.live()
    assert len(games) == 66 and 0 < most_writers <= MOST_FOR_A_SERVER
    sent = [it for it in world.env.http_requests[before:] if "/channels/" in it.path]
    loud = [it.json for it in sent if it.method == "POST" and "content" in it.json]
    (told,) = [it for it in loud if not it.get("flags", 0) & 4096]
    assert Counter(map(int, told["allowed_mentions"]["users"])) == {it.id: 1 for it in cup.members}
    assert not [it for it in sent if "thread-members" in it.path]
    assert "Games finished: 0 of 66" in cup.message.content and "Leave" not in labels(cup.message)
    assert await world.time_left() == pytest.approx(4 * DAY, abs=MINUTE)

    # All but two of the others play at once. Those two take nearly all of their time.
    slow = next(game_id for game_id, pair in games.items() if absent not in pair)
    for _ in range(2):
        for game_id, pair in games.items():
            opening = await world.next_to_open(game_id)
            if game_id != slow and absent.id != opening[0]:
                world.send_tap(world.users[opening[0]], cup.message, opening[1])
            elif game_id != slow:
                waiting = next(it for it in pair if it is not absent)
                world.send_tap(waiting, cup.message, f"lo:hand:{game_id}")
        await world.env.settle()
    for game_id, pair in games.items():
        if game_id != slow and absent not in pair:
            cup.resign(game_id, max(pair, key=cup.members.index))
    await world.env.settle()
    for _ in range(2):
        await world.env.advance_time(await world.time_left(slow) - HOUR)
        user_id, move = await world.next_to_open(slow)
        world.send_tap(world.users[user_id], cup.message, move)
        await world.env.settle()
    assert list(cup.live()) == [slow] and world.now < ends_at
    await world.env.advance_time(ends_at - world.now)
    assert world.sql("SELECT phase FROM tournaments") == [("over",)]

    await world.tap(world.cy, cup.message, "Standings")
    await world.tap(world.cy, screen := world.privately(world.cy)[-1], "As text")
    assert f"{absent.name} · **0** (0) · `{'0 ' * 11}×`" in screen.content
    assert "A forfeit gave 1 point to" in screen.content


async def test_a_league_in_progress_at_the_upgrade_finishes_by_rounds(world, cup):
    await cup.begin(4, "league")
    world.sql("UPDATE tournaments SET pace = 'slow'")  # as schema 8 left it, with no end date
    for number in (2, 3):
        await cup.finish_round(then_wait=HOUR + 10)
        assert len(cup.live()) == 2 and f"Round {number} of 3" in cup.message.content
    assert "5 days each" in cup.message.content and await cup.finish()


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
        len(it["label"]) <= 100 for menu in menus(await manage(cup)) for it in menu["options"]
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
    await world.pick(olga, await manage(cup), "Remove", str(rival.id))
    assert "game of your own" in world.privately(olga)[-1].content


async def test_a_small_change_of_time_keeps_who_has_checked_in(world, cup):
    await cup.open(3, starts="in 10 minutes")
    await world.env.advance_time(8 * MINUTE)
    await type_in(cup, "Start time", "in 5 minutes")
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


async def test_a_league_whose_channel_is_locked_tells_each_player_by_dm(world, cup):
    await cup.open(4, "league", pace="slow")
    fail(world, world.channel, 50013)
    before = len(world.env.http_requests)
    await world.slash(cup.mo, "tournament start")
    await world.env.advance_time(2 * MINUTE)
    assert notified(world, before) == [1] * 4


async def test_a_leagues_games_that_end_together_notify_once(world, cup):
    await cup.begin(4, "league", pace="slow")
    await world.env.advance_time(HOUR)
    before = len(world.env.http_requests)
    await world.confirm(cup.mo, "tournament cancel")
    await world.env.advance_time(10)
    assert notified(world, before) == [1] * 4


async def test_a_leagues_date_stays_true_after_a_late_start_and_an_outage(world, cup):
    await cup.open(2, "league", pace="slow", ends="in 8 days")
    await world.restart(down_for=2 * DAY)
    assert "Spring" in await type_in(cup, "Name", "Spring")
    await world.slash(cup.mo, "tournament start")
    assert "Its end has moved" in await cup.shown()
    await world.restart(down_for=9 * DAY)
    ((ends_at,),) = world.sql("SELECT ends_at FROM tournaments")
    assert ends_at - world.now == pytest.approx(7 * DAY, abs=MINUTE)
    assert f"<t:{int(ends_at)}:D>" in await cup.shown()


async def test_a_ban_that_would_cost_a_place_in_a_tournament_asks_first(world, cup):
    await cup.open(2)
    mo = cup.mo
    assert "can't play" in said(await world.slash(mo, "manage ban", member=world.cy))
    asked = said(await world.slash(mo, "manage ban", member=world.bo))
    assert "out of the tournaments" in asked and "calls off" not in asked
    assert world.sql("SELECT user_id FROM bans") == [(world.cy.id,)]
