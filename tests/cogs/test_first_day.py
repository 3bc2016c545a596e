"""What real Discord does, and simcord doesn't."""

import asyncio
import re

import discord
import pytest

from bot.features.leaderboard.roles import role_fault
from bot.model.durations import DAY, HOUR
from tests.cogs.test_server_life import champion_role, choose, holders
from tests.faults import fail, server_comes_back
from tools.buttons import labels

OPEN_DM = ("POST", "/users/@me/channels")
SILENT = discord.MessageFlags(suppress_notifications=True).value


def calls(world, method, ending, since=0):
    made = world.env.http_requests[since:]
    return [it for it in made if it.method == method and it.path.endswith(ending)]


def mentioned(world):
    everything = [it for channel in world.backend.messages.values() for it in channel.values()]
    return {user_id for it in everything for user_id in it.ping_user_ids}


async def test_a_dm_is_opened_on_its_members_own_tap_and_only_once(world, cup):
    await world.open_lobby(lobby := world.guild.create_text_channel("lobby"))
    await cup.open(2)
    await world.tap(world.cy, world.lobby(lobby), "Play now")
    await world.slash(di := world.join("Di"), "challenge", opponent=cup.mo)
    opened = [it.json["recipient_id"] for it in calls(world, *OPEN_DM)]
    assert opened == [world.ada.id, world.bo.id, world.cy.id, di.id]
    await world.slash(cup.mo, "tournament start")
    assert len(calls(world, *OPEN_DM)) == 4 and world.dms(world.ada)


async def test_a_round_opens_few_dms_unasked_and_mentions_the_rest(world, cup):
    await cup.open(16)
    world.sql("UPDATE users SET dm_channel_id = NULL")  # as if they had joined under schema 8
    before = len(world.env.http_requests)
    await world.slash(cup.mo, "tournament start")
    await world.env.advance_time(29)
    assert len(calls(world, *OPEN_DM, since=before)) == 5
    assert mentioned(world) == {it.id for it in cup.members if not world.dms(it)}


@pytest.mark.parametrize(("status", "code"), [(403, 40003), (403, 20026), (503, 0), (None, None)])
async def test_a_player_whose_dm_cannot_be_opened_is_mentioned_within_30_seconds(
    world, cup, status, code, caplog
):
    if status:
        world.env.inject_error(*OPEN_DM, status=status, code=code, times=None)
    else:
        world.bot.runtime.transport.open_dm = lambda _: asyncio.sleep(HOUR)
    await cup.open(2)
    await world.slash(cup.mo, "tournament start")
    await world.env.advance_time(29)
    assert mentioned(world) == {world.ada.id, world.bo.id}
    (thread,) = world.channel.threads
    await world.tap(world.ada, world.board(1, thread), "My hand")
    assert "Your turn" in world.table(world.ada).content and not (await world.game()).clock.held
    assert caplog.text.count("quarantined") == (code == 20026)


async def test_a_quarantine_is_over_once_a_dm_opens(world):
    world.env.inject_error(*OPEN_DM, status=403, code=20026)
    await world.slash(world.ada, "challenge", opponent=world.cy)
    assert world.sql("SELECT 1 FROM marks WHERE name = 'quarantined'")
    await world.slash(world.bo, "challenge", opponent=world.cy)
    assert not world.sql("SELECT 1 FROM marks WHERE name = 'quarantined'")


def below(world, message):
    return [it for it in world.seen() if it.id > message.id]


async def forbid_threads(world):
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(channel.guild.me, create_public_threads=False)


@pytest.mark.parametrize("how", ["Play now", "/challenge", "no threads"])
async def test_the_lobby_is_not_buried_by_its_own_games(world, how):
    await world.open_lobby()
    await world.tap(world.cy, first := world.lobby(), "Ping me")
    if how == "no threads":
        await forbid_threads(world)
    for number in range(1, 9):
        pair = [world.join(f"P{number}{it}") for it in "ab"]
        if how == "Play now":
            for member in pair:
                await world.tap(member, world.lobby(), "Play now")
        else:
            await world.start(*pair)
        await world.resign(pair[0], number)
        await world.env.advance_time(6)
        assert len(below(world, world.lobby())) <= (3 if how == "no threads" else 0)
    assert (world.lobby() is first) == (how != "no threads")


async def test_results_that_a_moderator_sent_there_do_not_move_the_lobby(world):
    await world.open_lobby()
    await world.slash(world.moderator(), "manage results")
    lobby = world.lobby()
    for _ in range(5):
        await world.quick_win(world.ada, world.join("Di"))
    await world.env.advance_time(6)
    assert len(below(world, lobby)) == 5 and world.lobby() is lobby


@pytest.mark.parametrize("threads", [True, False])
async def test_a_tournaments_standings_stay_in_sight(world, cup, threads):
    if not threads:
        await forbid_threads(world)
    await cup.begin(12)
    await cup.finish_round(then_wait=70)
    (standings,) = [it for it in world.seen() if "Tournament 1" in it.content]
    assert len(below(world, standings)) <= 3 and (standings is cup.message) == threads


async def test_a_game_outside_the_lobby_keeps_its_signpost(world):
    await world.slash(world.moderator(), "manage defaults", threads=True)
    await world.quick_win(world.ada, world.bo)
    assert world.seen()[0].content == f"This game is in <#{world.channel.threads[0].id}>."


def minutes_listed(world):
    thread = world.backend.get_channel(world.channel.threads[0].id)
    return thread.thread_metadata.auto_archive_duration


@pytest.mark.parametrize("pace", ["live", "daily", "slowed"])
async def test_a_thread_is_listed_while_its_game_is_played_and_an_hour_after(world, pace):
    await world.open_lobby()
    await world.both_have_moved(pace="daily" if pace == "daily" else "live")
    if pace == "slowed":
        await world.env.advance_time(200)
        await world.move(world.ada)
    assert minutes_listed(world) == (60 if pace == "live" else 7 * 24 * 60)
    await world.resign(world.ada)
    assert minutes_listed(world) == 60


async def test_a_long_games_thread_gets_a_new_board_before_it_would_be_archived(world):
    await world.open_lobby()
    await world.both_have_moved(pace="slow")
    first = world.board(1, thread := world.channel.threads[0])
    await world.restart(down_for=4 * DAY)
    assert world.board(1, thread).id > first.id


async def test_only_what_needs_someone_notifies_them(world):
    await world.open_lobby()
    await world.slash(world.moderator(), "manage results")
    await world.both_have_moved()
    await world.env.advance_time(31)
    await world.resign(world.bo)
    sent = calls(world, "POST", "/messages")
    loud = [it.json["content"].split("\n")[0] for it in sent if it.json["flags"] != SILENT]
    *turns, result = loud
    against = [re.match(r"\*\*Your turn\.\*\*.*You\s\d+, (\w+)", it)[1] for it in turns]
    assert against == ["Bo", "Ada", "Bo"] and result == "**You beat Bo, who resigned.** 🏆"
    assert len(sent) == len(loud) + 4  # the lobby, the board, Bo's first table and the result line
    await world.slash(world.ada, "leaderboard")
    await world.slash(world.ada, "challenge", opponent=world.cy)
    assert [it.flags & SILENT for it in world.seen()[-2:]] == [SILENT, 0]


async def test_nothing_is_dropped_while_a_server_is_unavailable(world):
    news = world.guild.create_text_channel("news")
    await world.slash(world.moderator(), "manage results", news)
    await world.both_have_moved()
    # What discord.py does with each server in a second READY. `is_ready()` stays true.
    world.bot._connection._add_guild_from_data({"id": str(world.guild.id), "unavailable": True})
    fail(world, world.channel, 50001)
    await world.resign(world.ada)
    await world.env.advance_time(2 * HOUR)
    assert "You beat Ada" in world.table(world.bo).content
    world.backend.faults.clear()
    server_comes_back(world)
    await world.env.advance_time(15)
    assert "Bo won" in world.board().content and "Replay" in labels(world.seen(None, news)[0])


async def test_two_awards_of_the_role_do_not_race(world):
    mo, transport = world.moderator(manage_roles=True), world.bot.runtime.transport
    role = champion_role(world)
    await choose(world, mo, "Champion", "role", role)
    await world.quick_win(world.ada, world.bo)
    set_role = transport.set_role

    async def slow_once(*facts):
        del transport.set_role
        await asyncio.sleep(9)
        await set_role(*facts)

    transport.set_role = slow_once
    await world.confirm(mo, "manage season")
    await world.confirm(mo, "manage void", game=1)
    await world.env.advance_time(60)
    assert world.sql("SELECT * FROM crowns") == holders(world, role) == []


@pytest.mark.parametrize("permission", ["pin_messages", "bypass_slowmode"])
async def test_what_was_split_from_manage_messages_counts_as_moderation(world, permission):
    world.moderator()
    role = champion_role(world, **{permission: True})
    await world.env.settle()
    assert "moderation" in role_fault(world.bot.get_guild(world.guild.id), role.id)


async def test_setup_makes_a_role_of_its_own_once(world):
    mo = world.moderator(manage_roles=True)
    for _ in range(2):
        await world.tap(mo, screen := await world.open_setting(mo, "Champion"), "Make a role")
    (role,) = [it for it in world.bot.get_guild(world.guild.id).roles if "champion" in it.name]
    assert role.mention in screen.content and "⚠️" not in screen.content
    assert not role.permissions.value


async def test_choosing_another_role_says_what_could_not_be_checked(world):
    mo = world.moderator(manage_roles=True)
    role = champion_role(world)
    assert "can't see" not in await choose(world, mo, "Champion", "role", role)
    hidden = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    world.guild.create_text_channel("staff", overwrites=hidden)
    assert "I can't see 1 channel," in await choose(world, mo, "Champion", "role", role)


async def test_every_command_for_servers_names_its_contexts(world):
    listed = [it.to_dict(world.bot.tree) for it in world.bot.tree.get_commands()]
    assert not [it["name"] for it in listed if not it["dm_permission"] and it["contexts"] != [0]]
