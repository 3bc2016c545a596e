"""Tournaments through the real cogs. tests/test_pairing.py has who plays whom."""

import asyncio
import csv
import io
import json

import pytest

from bot.features.tournament.service import rounds
from bot.game.record import parse_record
from tests.faults import fail
from tests.games import case
from tests.rankings import alt
from tests.world import everything_in, said
from tools.games import random_game

DAY = 86400


@pytest.mark.parametrize(("format", "games"), [("swiss", 6), ("knockout", 4), ("league", 10)])
async def test_each_format_runs_to_its_podium(world, cup, format, games):
    world.stack((record := random_game(113)).deck)
    await cup.begin(5, format)
    (game_id, pair), *_ = cup.live().items()
    thread = world.channel.threads[0]
    assert f"/{thread.id}/{world.board(game_id, thread).id})" in await cup.shown()
    assert "has a bye" in cup.message.content and bool(cup.message.attachments) == (
        format == "knockout"
    )
    assert "Cup, round 1" in await world.under_more(pair[0], game_id)
    if format == "knockout":
        await world.follow(record, seats=pair, game_id=game_id)
        assert "Cup, round 1" in world.board(game_id, thread).content
        await world.env.advance_time(61)
    podium = await cup.finish()
    assert (
        "🥇 Ada" in podium.content and f"🥈 {'Cy' if format == 'swiss' else 'Bo'}" in podium.content
    )
    assert podium.ping_user_ids == [world.ada.id] and "It's over" in await cup.shown()
    assert world.sql("SELECT count(*), sum(rated) FROM games") == [(games, games)]
    await world.slash(world.bo, "profile", member=world.ada)
    assert "Won 1 tournament: Cup" in world.privately(world.bo)[-1].content

    await world.tap(world.cy, podium, "Download")
    table, records = (
        world.backend.cdn.get(it["url"]) for it in world.privately(world.cy)[-1].attachments
    )
    assert next(csv.DictReader(io.StringIO(table.decode("utf-8-sig"))))["name"] == "Ada"
    assert [
        parse_record(json.loads(it)).positions()[-1].public.over for it in records.splitlines()
    ] == [True] * games


async def test_only_show_is_for_anyone_and_each_deed_is_logged(world, cup):
    await cup.begin(4)
    needs = {
        "create": {"name": "x", "format": "swiss"},
        "remove": {"member": world.bo},
        "decide": {"game": 1},
    }
    for name in ("create", "start", "cancel", "remove", "decide"):
        refused = await world.cy.slash(world.channel, f"tournament {name}", **needs.get(name, {}))
        assert "Manage Server" in said(refused)
    for custom_id in (
        "begin:1",
        "ask-abandon:1",
        "abandon:1",
        f"remove:1:{world.bo.id}",
        "decide:1:first",
    ):
        assert (
            "Manage Server"
            in (await world.force_tap(world.cy, cup.message, f"lo:{custom_id}")).content
        )
    assert "Round 1 of 2" in said(await world.slash(world.cy, "tournament show"))
    await cup.decide("tournament decide", 1, "A draw")
    await world.confirm(cup.mo, "tournament remove", member=world.ada)
    await world.confirm(cup.mo, "tournament cancel")
    log = said(await world.slash(cup.mo, "manage log"))
    assert all(it in log for it in ("created", "started", "decided", "removed Ada", "cancelled"))
    assert not cup.live() and "cancelled" in await cup.shown()


async def test_a_private_channels_tournament_is_not_shown_outside_it(world, cup):
    await cup.mo.slash(
        world.private_channel(cup.mo), "tournament create", name="Staff", format="swiss"
    )
    for options in ({}, {"number": 1}):
        assert "can't find that" in said(await world.slash(world.ada, "tournament show", **options))
    world.sql("INSERT INTO entrants VALUES (1, 1, ?, 'in', 1, 1, 0)", cup.mo.id)
    for member in (world.ada, cup.mo):
        await world.slash(member, "profile", member=cup.mo)
        assert ("Staff" in everything_in(world.privately(member)[-1])) == (member is cup.mo)


async def test_a_double_start_and_a_death_as_a_round_begins_give_each_pairing_one_game(world, cup):
    await cup.open(6)
    for _ in range(2):
        world.send_tap(cup.mo, cup.message, "lo:begin:1")
    await world.env.settle()
    assert len(cup.live()) == 3
    await cup.finish_round(then_wait=0)

    async def deal_one_and_die(*facts):
        await deal_one(*facts)
        raise asyncio.CancelledError

    with world.patch.context() as patch:
        deal_one = rounds._deal_one
        patch.setattr(rounds, "_deal_one", deal_one_and_die)
        await world.env.advance_time(61)
    assert len(cup.live()) == 1
    await world.restart()
    await world.env.advance_time(1)
    assert len(cup.live()) == 3 and len(cup.playing()) == 6


async def test_more_rounds_than_the_field_allows_and_too_few_to_rate_are_said_at_the_start(
    world, cup
):
    started = await cup.begin(3, rounds=9)
    for text in (started, await cup.shown()):
        assert "only 3 rounds" in text and "unrated, because fewer than 4" in text
    await cup.finish()
    assert world.sql("SELECT count(*), sum(rated) FROM games") == [(3, 0)]


async def test_tournament_games_are_outside_the_daily_cap(world, cup):
    for _ in range(3):
        await world.quick_win(world.ada, world.bo)
    await cup.begin(4, "league")
    await cup.finish()
    assert world.sql("SELECT min(rated) FROM games") == [(1,)]
    for _ in range(3):
        await world.quick_win(world.ada, world.cy)
    assert world.sql("SELECT min(rated) FROM games") == [(1,)]


@pytest.mark.parametrize("when", ["in", "between"])
@pytest.mark.parametrize("how", ["withdraws", "leaves", "is banned", "is removed", "deletes"])
async def test_a_player_who_goes_is_never_paired_again_and_earlier_results_stand(
    world, cup, how, when
):
    await cup.begin(6)
    await cup.finish_round()
    if when == "between":
        await cup.finish_round(then_wait=0)
    await cup.play_first_cards()
    first_round = world.sql("SELECT * FROM pairings WHERE round = 1")
    if how == "withdraws":
        await world.tap(world.bo, cup.message, "Leave")
    elif how == "leaves":
        world.guild.remove_member(world.bo)
    else:
        tapper = world.bo if how == "deletes" else cup.mo
        verb = {"is banned": f"ban:{world.bo.id}", "is removed": f"remove:1:{world.bo.id}"}.get(
            how, "forget"
        )
        await world.force_tap(tapper, cup.message, f"lo:{verb}")
    for game_id, pair in cup.live().items():
        cup.resign(game_id, pair[pair[0] is world.bo])
    await world.env.advance_time(61)
    assert len(cup.playing()) == 4 and "Bo" not in cup.playing()
    assert world.sql("SELECT * FROM pairings WHERE round = 1") == first_round
    if how == "is removed":
        assert "can't rejoin" in said(await world.tap(world.bo, cup.message, "Rejoin"))
    await cup.finish()
    await cup.shown()
    assert ("Bo" in alt(cup.message)) == (how != "deletes")


async def test_a_leader_who_is_removed_has_no_medal_anywhere(world, cup):
    await cup.begin(4, "league")
    await cup.finish_round()
    await cup.finish_round(then_wait=0)
    await world.confirm(cup.mo, "tournament remove", member=world.ada)
    await world.env.advance_time(61)
    podium = await cup.finish()
    assert "**Bo** won" in await cup.shown()
    for text in (podium.content, alt(cup.message)):
        assert text.count("🥇") == 1 and "🥇 Bo" in text


async def test_a_game_whose_thread_is_deleted_goes_on_in_the_channel(world, cup):
    fail(world, world.users[world.ada.id].dm_channel, 50007)
    await cup.begin(2, "knockout")
    await world.bot.get_channel(world.channel.threads[0].id).delete()
    await world.env.advance_time(1)
    assert cup.live() and "'s turn" in world.board().content


async def test_a_weekly_one_stops_with_its_channel(world, cup):
    await cup.open(0, starts="in 1 hour", repeat=True)
    await world.bot.get_channel(world.channel.id).delete()
    await world.env.advance_time(3700)
    assert world.sql("SELECT phase FROM tournaments") == [("cancelled",)]


async def test_a_drawn_knockout_game_is_played_again_with_the_seats_swapped(world, cup):
    record = case("draw")
    world.stack(record.deck)
    await world.slash(cup.mo, "manage defaults", ending=record.ending.value)
    await cup.begin(2, "knockout")
    pair = cup.live()[1]
    await world.follow(record, seats=pair)
    assert cup.live() == {2: pair[::-1]}
    assert "🥇 Ada" in (await cup.finish()).content


async def test_a_moderator_who_calls_off_or_voids_chooses_and_paired_rounds_stand(world, cup):
    await cup.begin(4, "knockout")
    await world.force_tap(cup.mo, cup.message, "lo:end:1")
    await world.tap(cup.mo, world.privately(cup.mo)[-1], "P4 wins")
    await cup.finish_round()
    assert cup.playing() == {"P4", "Bo"}
    await cup.decide("manage void", 2, "Cy wins")
    assert cup.playing() == {"P4", "Bo"} and "🥇 Bo" in (podium := await cup.finish()).content
    await cup.decide("tournament decide", 3, "P4 wins")
    assert "🥇 P4" in podium.content and not world.sql("SELECT * FROM ratings")
    assert world.sql("SELECT seed FROM entrants WHERE won") == [(4,)]


@pytest.mark.parametrize("fault", ["edited too often", "deleted"])
async def test_a_podium_that_refuses_an_edit_pings_nobody_again(world, cup, fault):
    await cup.begin(2, "knockout")
    podium = await cup.finish()
    if fault == "deleted":
        world.backend.delete_message(world.channel.id, podium.id)
    else:
        path = f"/channels/{world.channel.id}/messages/{podium.id}"
        world.env.inject_error("PATCH", path, status=429, code=30046, times=1)
    await cup.decide("tournament decide", 1, "Bo wins")
    await world.env.advance_time(30)
    after = [(it.id, "🥇 Bo" in it.content) for it in world.seen() if "** is over" in it.content]
    assert after == ([] if fault == "deleted" else [(podium.id, True)])


async def test_a_knockout_is_seeded_by_rating(world, cup):
    await world.quick_win(world.cy, world.ada)
    await cup.begin(3, "knockout")
    assert cup.playing() == {"Ada", "Bo"}


async def test_two_who_have_blocked_each_other_are_kept_apart_in_a_swiss(world, cup):
    await world.slash(world.cy, "challenge", opponent=world.ada)
    await world.tap(world.ada, world.seen()[-1], "Block")
    await cup.begin(4)
    assert {world.ada, world.cy} not in map(set, cup.live().values())


async def test_a_game_in_the_channel_closed_dms_and_a_full_list_stop_nobody(world, cup):
    world.patch.setattr("bot.service.gate.MAX_GAMES", 1)
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=160006, times=None)
    await world.start()
    for member in (world.ada, world.bo):
        fail(world, world.users[member.id].dm_channel, 50007)
    await cup.begin(2)
    assert "Ada's turn" in world.board(2).content
    assert [world.ada.id] in [it.ping_user_ids for it in world.seen()]
    await world.tap(world.ada, cup.message, "My game")
    await world.move(world.ada, 2)
    await world.env.advance_time(1)
    assert world.seen()[-1].ping_user_ids == [world.bo.id]


async def test_a_scheduled_one_asks_for_check_in_and_repeats_each_week(world, cup):
    made = await cup.open(3, starts="2am", repeat=True)
    two = int(world.now) + 2 * 3600
    assert f"<t:{two}:F>" in made and "UTC" in made
    await world.env.advance_time(2 * 3600 - 899)
    reminder = world.seen()[-1]
    assert reminder.ping_user_ids == [it.id for it in cup.members]
    for member in (world.ada, world.cy):
        assert "checked in" in said(await world.tap(member, reminder, "Check in"))
    await world.env.advance_time(890)
    assert not cup.live()
    await world.env.advance_time(10)
    assert cup.playing() == {"Ada", "Cy"} and reminder not in world.seen()
    await cup.finish()
    assert f"<t:{two + 7 * DAY}:F>" in (following := world.seen()[-1]).content
    await world.restart(down_for=7 * DAY - 1000)
    await world.env.advance_time(1000)
    assert (
        "fewer than two" in following.content
        and f"<t:{two + 14 * DAY}:F>" in world.seen()[-1].content
    )


def starts_as_said(world, message):
    with world.env.time_context():
        starts = world.db.moment().wall_at(world.sql("SELECT wake_at FROM tournaments")[0][0])
    return f"<t:{int(starts)}:R>" in message.content


async def test_time_that_the_bot_was_down_is_given_back_at_each_phase(world, cup):
    await cup.open(4, starts="in 1 hour")
    await world.restart(down_for=DAY)
    await world.env.advance_time(600)
    await world.restart(down_for=DAY)
    assert all(starts_as_said(world, it) for it in (cup.message, world.seen()[-1]))
    for member in cup.members:
        await world.tap(member, world.seen()[-1], "Check in")
    await world.env.advance_time(280)
    assert not cup.live()
    await world.env.advance_time(40)
    await cup.finish_round(then_wait=20)
    await world.restart(down_for=DAY)
    await world.env.advance_time(30)
    assert not cup.live() and starts_as_said(world, cup.message)
    await world.env.advance_time(30)
    assert len(cup.live()) == 2


async def test_check_in_waits_for_a_ping_that_discord_would_not_send(world, cup):
    await cup.open(2, starts="in 20 minutes")
    fail(world, world.channel, 0, 503)
    await world.env.advance_time(30 * 60)
    world.backend.faults.clear()
    await world.env.advance_time(14 * 60)
    ping = world.seen()[-1]
    assert all(starts_as_said(world, it) for it in (cup.message, ping))
    for member in cup.members[:2]:
        await world.tap(member, ping, "Check in")
    await world.env.advance_time(90)
    assert cup.playing() == {"Ada", "Bo"}


@pytest.mark.parametrize("format", ["swiss", "knockout"])
async def test_64_long_names_stay_text_and_fit(world, cup, format):
    names = ["_" * 32, "=@everyone **x** [a](b)", "はな" * 16, "مرحبا" * 6]
    cup.members = [world.join(names[it % 4]) for it in range(65)]
    await cup.open(64, format, name="@everyone " + "*" * 50, starts="in 20 minutes")
    assert "is full" in said(await world.tap(cup.members[-1], cup.message, "Join"))
    await world.env.advance_time(301)
    assert len(world.seen()[-1].ping_user_ids) == 64
    await world.slash(cup.mo, "tournament start")
    await cup.finish_round(then_wait=6)
    for label in ("Standings", "All games", "Download"):
        await world.tap(
            cup.mo, world.privately(cup.mo)[-1] if label == "Download" else cup.message, label
        )
    for it in world.seen(cup.mo):
        # Discord itself tells of a new thread, by its name.
        assert len(it.content) < 2000 and ("@everyone" not in it.content or it.system_metadata)
    assert len(alt(cup.message)) <= 1024 and len(world.attached(cup.message)) < 60_000
    assert b",'=@everyone" in world.attached(world.privately(cup.mo)[-1])
