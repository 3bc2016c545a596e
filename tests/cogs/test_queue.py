"""Finding an opponent."""

import discord
import pytest
from simcord.backend import serializers

from tests.faults import fail, stays_quiet
from tests.world import said
from tools.buttons import button, labels
from tools.games import random_game


@pytest.fixture(autouse=True)
async def lobby(world):
    await world.open_lobby()
    world.stack()


async def join(world, member, label="Play now"):
    await world.tap(member, world.lobby(), label)
    return world.privately(member)[-1]


def pairs(world):
    seats = world.sql("SELECT user_id FROM seats WHERE user_id ORDER BY game_id, user_id")
    names = [world.users[it].name for (it,) in seats]
    return list(zip(names[::2], names[1::2], strict=True))


def waiting(world):
    found = world.sql("SELECT challenger_id FROM challenges WHERE state = 'open' ORDER BY id")
    return [world.users[it].name for (it,) in found]


def pinged(world):
    return [it.ping_user_ids for it in world.seen() if "for a game" in it.content]


async def test_two_members_get_from_the_lobby_to_a_posted_result_without_typing(world):
    results = world.guild.create_text_channel("results")
    await world.slash(world.moderator(), "manage results", results)
    assert labels(world.lobby()) == ["Play now", "Daily game", "Learn", "Puzzle", "Ping me"]
    assert world.lobby().attachments and "Nobody is waiting" in world.lobby().content
    world.stack((record := random_game(113)).deck)
    hers = await join(world, world.ada)
    await world.env.advance_time(11)
    assert "Waiting for an opponent" in hers.content and "Ada wants a live" in world.lobby().content
    assert not world.dms(world.ada)

    await join(world, world.bo)
    await world.env.advance_time(11)
    (thread,) = world.channel.threads
    assert "Your turn" in hers.content and world.dms(world.ada) and world.dms(world.bo)
    assert "Nobody is waiting" in world.lobby().content
    assert f"/{thread.id}/{world.board(1, thread).id})" in world.lobby().content

    await world.follow(record)
    await world.env.advance_time(11)
    (line,) = world.seen(None, results)
    assert " beat " in line.content and ", +" in line.content and "\n" not in line.content
    assert labels(line) == ["Replay"] and "Playing now" not in world.lobby().content


async def test_three_taps_in_one_instant_make_one_game_and_leave_one_waiting(world):
    for member in (world.ada, world.bo, world.cy):
        world.send_tap(member, world.lobby(), "lo:queue:live")
    await world.env.settle()
    ((first, second),), (third,) = pairs(world), waiting(world)
    assert {first, second, third} == {"Ada", "Bo", "Cy"}


async def test_a_double_tap_waits_once_and_pairs_once(world):
    for member, games in ((world.ada, []), (world.bo, [("Ada", "Bo")])):
        for _ in range(2):
            world.send_tap(member, world.lobby(), "lo:queue:live")
        await world.env.settle()
        assert pairs(world) == games and len(world.privately(member)) == 1
    assert not waiting(world)


async def test_only_the_same_terms_pair_and_a_daily_game_leaves_room_for_a_live_one(world):
    await join(world, world.ada, "Daily game")
    await join(world, world.ada)
    await join(world, world.bo)
    assert waiting(world) == ["Ada"]
    await join(world, world.cy, "Daily game")
    assert pairs(world) == [("Ada", "Bo"), ("Ada", "Cy")]
    assert world.sql("SELECT pace FROM games") == [("live",), ("daily",)]


async def test_without_threads_the_game_is_in_the_lobbys_channel(world):
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    await join(world, world.ada)
    await join(world, world.bo)
    assert "'s turn" in world.board().content


@pytest.mark.parametrize("since", ["left", "began", "blocked", "banned"])
async def test_a_waiting_member_who_cannot_play_is_passed_over(world, since):
    hers = await join(world, world.ada)
    if since == "left":
        world.guild.remove_member(world.ada)
    elif since == "began":
        await world.start(world.ada, world.cy)
    elif since == "banned":
        await world.slash(world.moderator(), "manage ban", member=world.ada)
    else:
        await world.slash(world.bo, "challenge", opponent=world.ada, pace="daily")
        await world.tap(world.ada, world.seen()[-1], "Block")
    await join(world, world.bo)
    assert ("Ada", "Bo") not in pairs(world)
    if since == "blocked":
        assert waiting(world) == ["Ada", "Bo"]
    else:
        assert waiting(world) == ["Bo"] and "no longer waiting" in hers.content


@pytest.mark.parametrize("dms", ["open", "closed", "unwanted"])
async def test_a_place_lost_hours_later_is_still_told(world, dms):
    if dms == "closed":
        fail(world, world.users[world.ada.id].dm_channel, 50007)
    elif dms == "unwanted":
        await world.prefer(world.ada, "Keep my hand")
    await join(world, world.ada, "Daily game")
    await world.env.advance_time(3600)
    await world.slash(world.moderator(), "manage ban", member=world.ada)
    told = (world.dms(world.ada) if dms == "open" else world.seen())[-1]
    assert "no longer waiting" in told.content and "ban" not in told.content


async def test_a_wait_can_be_left_expires_and_offers_the_computer_meanwhile(world):
    await world.tap(world.ada, hers := await join(world, world.ada), "Leave")
    assert "left the queue" in hers.content and not waiting(world)
    await world.tap(world.ada, hers := await join(world, world.ada), "Play the computer")
    assert "Computer" in world.table(world.ada).content and "Waiting for an" in hers.content
    await world.env.advance_time(601)
    assert "Nobody came" in hers.content and not waiting(world)
    await world.tap(world.ada, hers, "Wait again")
    assert "Waiting for an" in hers.content


async def test_a_member_who_waited_and_does_not_come_costs_the_other_nothing(world):
    await join(world, world.ada)
    await world.env.advance_time(300)
    his = await join(world, world.bo)
    await world.env.advance_time(181)
    assert "Ada ran out of time" in his.content
    assert world.sql("SELECT rated, winner FROM games") == [(0, None)]
    await world.start(pace="live")
    assert "twice" in (await world.end_game(world.bo, 2, choice=None)).content


async def test_a_pair_past_its_rated_games_is_asked_first(world):
    for _ in range(3):
        await world.quick_win(world.ada, world.bo)
    await join(world, world.ada)
    offer = await join(world, world.bo)
    assert "unrated" in offer.content and labels(offer) == ["Play Ada", "Wait for someone else"]
    await world.tap(world.bo, offer, "Play Ada")
    assert world.sql("SELECT rated FROM games WHERE id = 4") == [(0,)]


async def test_the_queue_and_open_challenges_are_one(world):
    other = world.guild.create_text_channel("other")
    await world.slash(world.ada, "challenge", other)
    await join(world, world.bo)
    assert "'s turn" in world.board(1, other).content

    await join(world, world.cy, "Daily game")
    di = world.join("Di")
    assert "already waiting for a game" in said(await world.slash(di, "challenge", other))
    await world.tap(di, world.privately(di, other)[-1], "Play Cy")
    assert pairs(world) == [("Ada", "Bo"), ("Cy", "Di")]


async def test_a_daily_challenge_taken_in_the_lobby_leaves_play_now_free(world):
    await world.slash(world.ada, "challenge", pace="daily")
    await join(world, world.bo, "Daily game")
    assert "Waiting for an" in (await join(world, world.bo)).content


async def test_one_game_ends_a_members_other_waits_at_that_pace(world):
    for name in "ab":
        await world.slash(world.ada, "challenge", world.guild.create_text_channel(name))
    await join(world, world.bo)
    await join(world, world.cy)
    assert (pairs(world), waiting(world)) == ([("Ada", "Bo")], ["Cy"])


async def test_a_place_moves_to_where_it_was_last_asked_for(world):
    await world.slash(world.ada, "watch", staff := world.private_channel(world.ada))
    await world.tap(world.ada, world.privately(world.ada, staff)[-1], "Play now")
    await join(world, world.ada)
    await join(world, world.bo)
    assert pairs(world) == [("Ada", "Bo")]


async def test_someone_who_is_away_is_passed_over_for_a_daily_game(world):
    await join(world, world.ada, "Daily game")
    await world.slash(world.ada, "away", days=14)
    await join(world, world.bo, "Daily game")
    assert not pairs(world)


async def test_a_bare_challenge_can_still_be_posted_and_games_lists_it(world):
    await world.slash(world.ada, "challenge")
    assert "Anyone can accept" in said(await world.slash(world.cy, "challenge", pace="daily"))
    await world.slash(world.bo, "challenge")
    await world.tap(world.bo, world.privately(world.bo)[-1], "Post my own")
    assert waiting(world) == ["Ada", "Cy", "Bo"]
    assert "waiting for an opponent" in said(await world.slash(world.bo, "games"))
    await world.tap(world.bo, world.privately(world.bo)[-1], "Cancel no.")
    assert waiting(world) == ["Ada", "Cy"]


async def test_nothing_in_a_private_channel_is_shown_or_offered_outside_it(world):
    await world.tap(world.cy, world.lobby(), "Ping me")
    staff = world.private_channel(world.ada, world.bo, di := world.join("Di"))
    await world.start(channel=staff)
    await world.slash(di, "challenge", staff)
    await world.env.advance_time(11)
    assert "Ada" not in world.lobby().content and "Di" not in world.lobby().content
    assert not pinged(world) and "Ada" not in said(await world.slash(world.cy, "watch"))
    assert "Ada against Bo" in said(await world.slash(di, "watch"))
    await join(world, world.cy)
    assert waiting(world) == ["Di", "Cy"]
    assert (
        "no longer open" in (await world.force_tap(world.cy, world.lobby(), "lo:take:2:0")).content
    )


async def test_joining_and_leaving_twenty_times_is_one_ping(world):
    await world.tap(world.cy, world.lobby(), "Ping me")
    await world.tap(world.ada, world.lobby(), "Ping me")
    before = len(world.env.http_requests)
    for _ in range(20):
        await world.tap(world.ada, await join(world, world.ada), "Leave")
        for _ in range(2):  # Nor does turning it off and on again earn another.
            await world.tap(world.cy, world.lobby(), "Ping me")
        await world.env.advance_time(15)
    posts = [it for it in world.env.http_requests[before:] if it.path.endswith("/messages")]
    assert [it.json["allowed_mentions"]["users"] for it in posts] == [[world.cy.id]]
    assert world.seen() == [world.lobby()]

    await world.env.advance_time(3600)
    await join(world, world.ada)
    assert pinged(world)[-1] == [world.cy.id]
    await world.tap(world.cy, call := world.seen()[-1], "Stop pinging")
    await world.tap(world.bo, call, "Play Ada")
    await world.env.advance_time(3600)
    await join(world, world.join("Di"))
    assert pinged(world)[-1] == [world.ada.id]


async def test_everyone_who_asked_is_pinged_however_many(world, monkeypatch):
    monkeypatch.setattr("bot.features.lobby.tracked.MOST_PINGS", 2)
    members = [world.join("New") for _ in range(5)]
    for member in members:
        await world.tap(member, world.lobby(), "Ping me")
    await join(world, world.ada)
    assert sorted(it for call in pinged(world) for it in call) == [it.id for it in members]


async def test_the_lobby_merges_its_edits(world):
    path = f"/channels/{world.channel.id}/messages/{world.lobby().id}"
    await world.env.advance_time(11)
    for _ in range(4):
        await world.tap(world.ada, await join(world, world.ada), "Leave")
    await join(world, world.bo, "Daily game")
    await world.env.advance_time(11)
    assert sum(it.path == path for it in world.env.http_requests) == 2
    assert "Bo wants a daily" in world.lobby().content and "Ada" not in world.lobby().content


async def test_a_deleted_lobby_comes_back_until_it_is_turned_off(world):
    world.backend.delete_message(world.channel.id, world.lobby().id)
    fail(world, world.channel, 50013, times=1, methods=["POST"])
    await world.restart()
    await world.env.advance_time(3 * 3600)
    other = world.guild.create_text_channel("other")
    assert button(world.lobby(), "Play now")
    await world.open_lobby(other)
    assert not world.seen() and world.lobby(other)
    await world.slash(world.moderator(), "manage lobby", off=True)
    assert not world.seen(None, other) and await stays_quiet(world)


@pytest.mark.parametrize("refusals", [2, None])
async def test_a_lobby_keeps_its_message_unless_discord_goes_on_refusing_edits(world, refusals):
    old = world.lobby().id
    path = f"/channels/{world.channel.id}/messages/{old}"
    world.env.inject_error("PATCH", path, status=429, code=30046, times=refusals)
    await join(world, world.ada, "Daily game")
    await world.env.advance_time(5 * 60)
    assert "Ada" in str((world.lobby().content, world.lobby().embeds))
    assert (world.lobby().id == old) == bool(refusals)


@pytest.mark.parametrize("how", ["deleted", "closed"])
async def test_a_lost_lobby_and_results_channel_stop_no_game_and_check_says_so(world, how):
    mo, place = world.moderator(), world.guild.create_text_channel("place")
    await world.open_lobby(place)
    await world.slash(mo, "manage results", place)
    channel = world.bot.get_channel(place.id)
    if how == "deleted":
        await channel.delete()
    else:
        overwrite = discord.PermissionOverwrite(send_messages=False)
        await channel.set_permissions(channel.guild.me, overwrite=overwrite)
        fail(world, place, 50001)
    await world.quick_win(world.ada, world.bo)
    await world.env.advance_time(3600)
    assert "Ada won" in world.board().content and await stays_quiet(world)
    checked = said(await world.slash(mo, "manage check"))
    assert "**Lobby:**" in checked and "**Results:**" in checked
    assert ("deleted" if how == "deleted" else "Send Messages") in checked


async def test_the_longest_names_fit_the_lobby_and_watch(world):
    members = [world.join("_" * 32) for _ in range(30)]
    for first, second in zip(members[:16:2], members[1:16:2], strict=True):
        await world.start(first, second)
    for member in members[16:22]:
        world.send_tap(member, world.lobby(), "lo:post:play-out:daily:0")
    await world.env.advance_time(11)
    assert world.lobby().content.endswith(" more") and world.lobby().content.count(" more") == 2
    assert said(await world.slash(world.ada, "watch")).endswith("Page 1 of 2")


async def test_the_bot_says_hello_once_where_it_may(world):
    guild = world.env.create_guild("New")
    muted = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules, chat = (
        guild.create_text_channel("rules", overwrites=muted),
        guild.create_text_channel("chat"),
    )
    for _ in range(2):  # simcord tells of a server before it has its channels.
        whole = serializers.guild_create_payload(world.backend, world.backend.get_guild(guild.id))
        world.backend.emit("GUILD_CREATE", {**whole, "unavailable": None})
        await world.env.settle()
    await world.restart()
    (hello,) = world.seen(None, chat)
    assert labels(hello) == ["Learn", "Set up"] and not world.seen(None, rules)
