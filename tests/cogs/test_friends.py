"""Playing among friends, who aren't all at their phones."""

import discord
import pytest

from tests.world import said
from tools.buttons import labels

MINUTE, HOUR, DAY = 60, 3600, 86400
WALK_OUTS = "SELECT count(*) FROM walk_outs"


async def test_a_challenge_accepted_after_three_hours_beside_another_game(world):
    await world.both_have_moved(pace="daily")
    await world.slash(world.ada, "challenge", opponent=world.cy)
    prompt = world.seen()[-1]
    assert labels(prompt) == ["Accept", "Decline", "Block"] and "/learn" in prompt.content
    assert f"Accept by <t:{int(world.now) + 600}:t> to play live" in prompt.content
    await world.env.advance_time(3 * HOUR)
    assert "24 hours a turn" in prompt.content and "live" not in prompt.content
    await world.tap(world.cy, prompt, "Accept")
    game = await world.game(2)
    assert (game.terms.pace, game.terms.rated, game.parent_id) == ("daily", True, world.channel.id)
    assert f"<#{game.venue.channel_id}>" in prompt.content
    for name in ("hand", "resign"):
        assert "Which game?" in said(await world.slash(world.ada, name))
    card = (await world.position()).hands[0][0]
    assert "Which game?" in said(await world.slash(world.ada, "play", card=str(card)))
    assert "Which game?" not in said(await world.slash(world.cy, "hand"))


@pytest.mark.parametrize(
    ("usual", "chosen", "wait", "pace"),
    [
        (None, None, 9 * MINUTE, "live"),
        (None, None, 23 * HOUR, "daily"),
        (None, None, 25 * HOUR, None),
        (None, "live", 11 * MINUTE, None),
        ("live", None, 11 * MINUTE, None),
        ("flexible", None, 11 * MINUTE, "daily"),
        ("slow", None, 11 * MINUTE, "slow"),
    ],
)
@pytest.mark.parametrize("is_down", [False, True])
@pytest.mark.usefixtures("rare_heartbeats")
async def test_only_a_pace_that_nobody_chose_changes(world, usual, chosen, wait, pace, is_down):
    if usual:
        for it in ("rapid", usual):
            await world.slash(world.moderator(), "manage defaults", pace=it)
    await world.slash(
        world.ada, "challenge", opponent=world.bo, **({"pace": chosen} if chosen else {})
    )
    await (world.restart(down_for=wait) if is_down else world.env.advance_time(wait))
    world.send_tap(world.bo, world.seen()[-1], "lo:accept:1")
    await world.env.settle()
    assert world.sql("SELECT pace FROM games") == ([(pace,)] if pace else [])


@pytest.mark.parametrize(("wait", "tap"), [(0, "Play now"), (HOUR, "Daily game")])
async def test_an_open_one_counts_for_the_queue_in_the_same_way(world, wait, tap):
    await world.open_lobby(lobby := world.guild.create_text_channel("lobby"))
    await world.slash(world.ada, "challenge")
    assert labels(world.seen()[-1]) == ["Accept", "Cancel"]
    await world.env.advance_time(wait + 6)
    assert f"wants a {'daily' if wait else 'live'} game" in world.lobby(lobby).content
    await world.tap(world.cy, world.lobby(lobby), "Play now" if wait else "Daily game")
    assert not world.sql("SELECT * FROM games")
    await world.tap(world.bo, world.lobby(lobby), tap)
    assert {it.name for it in (await world.game()).players} == {"Ada", "Bo"}


async def test_as_it_turns_daily_it_meets_whoever_waits_for_a_daily_game(world):
    await world.open_lobby()
    await world.tap(world.bo, world.lobby(), "Daily game")
    world.send_tap(world.ada, world.lobby(), "lo:post:play-out:live:1:1:1")
    await world.env.advance_time(9 * MINUTE)
    assert not world.sql("SELECT * FROM games")
    await world.env.advance_time(2 * MINUTE)
    assert world.sql("SELECT pace FROM games") == [("daily",)]


async def accept_in_time(world, maker_is_first):
    """Ada has made the challenge, and gone."""
    world.patch.setattr(
        "bot.features.challenge.service.challenges.by_lot",
        lambda *pair: list(pair if maker_is_first else pair[::-1]),
    )
    await world.slash(world.ada, "challenge", opponent=world.bo)
    await world.env.advance_time(5 * MINUTE)
    await world.tap(world.bo, world.seen()[-1], "Accept")
    if not maker_is_first:
        await world.move(world.bo)


@pytest.mark.parametrize("maker_is_first", [True, False])
@pytest.mark.usefixtures("rare_heartbeats")
async def test_a_maker_who_has_gone_gets_a_daily_game(world, maker_is_first):
    await accept_in_time(world, maker_is_first)
    await world.env.advance_time(4 * MINUTE)
    assert "You weren't here, so this is now a **daily**" in world.table(world.ada).content
    assert "end it at no cost" in world.table(world.bo).content
    await world.env.advance_time(23 * HOUR)
    await world.resign(world.bo)
    assert world.sql("SELECT pace, reason, rated FROM games") == [("daily", "resigned", 1)]
    assert world.sql(WALK_OUTS) == [(0,)]


@pytest.mark.usefixtures("rare_heartbeats")
async def test_only_missing_the_daily_turn_is_a_walk_out(world):
    await accept_in_time(world, maker_is_first=False)
    await world.env.advance_time(DAY)
    assert world.sql(WALK_OUTS) == [(0,)] and not (await world.game()).result
    await world.env.advance_time(10 * MINUTE)
    assert "Ada ran out of time" in world.board().content and world.sql(WALK_OUTS) == [(1,)]


@pytest.mark.parametrize("wait", [0, HOUR])
@pytest.mark.parametrize("has_come", [False, True])
async def test_until_the_maker_comes_the_other_may_leave_at_no_cost(world, wait, has_come):
    await accept_in_time(world, maker_is_first=True)
    await world.env.advance_time(wait)
    if has_come:
        await world.under_more(world.ada)
    screen = await world.end_game(world.bo, choice=None)
    assert ("costs you nothing" in screen.content) != has_come
    await world.tap(world.bo, screen, "Yes")
    assert (await world.game()).called_off and world.sql(WALK_OUTS) == [(has_come,)]


async def test_a_maker_who_comes_with_seconds_to_go_has_a_whole_turn(world):
    await accept_in_time(world, maker_is_first=True)
    await world.env.advance_time(175)
    await world.under_more(world.ada)
    await world.env.advance_time(170)
    game = await world.game()
    assert not game.result and game.terms.pace == "live"
    await world.env.advance_time(30)
    assert world.sql(WALK_OUTS) == [(1,)]


async def test_where_no_thread_can_be_made_it_says_what_is_missing(world):
    denied = {world.guild.me: discord.PermissionOverwrite(create_public_threads=False)}
    channel = world.guild.create_text_channel("plain", overwrites=denied)
    await world.start(channel=channel)
    assert len(world.seen(None, channel)) == 1
    await world.start(world.ada, world.cy, channel=channel)
    assert "I need Create Public Threads to give a second" in world.seen(None, channel)[-1].content
    assert "Which game?" in said(await world.slash(world.ada, "hand", channel))
    await world.resign(world.cy, 2)
    assert len(world.seen(None, channel)) == 2


async def test_decline_cancels_it_for_its_maker(world):
    await world.slash(world.ada, "challenge", opponent=world.bo)
    prompt = world.seen()[-1]
    assert "someone else" in said(await world.tap(world.cy, prompt, "Decline"))
    await world.tap(world.ada, prompt, "Decline")
    assert "was cancelled" in prompt.content
    assert "challenges you" in said(await world.slash(world.ada, "challenge", opponent=world.bo))


@pytest.mark.parametrize("rated", [True, False])
async def test_two_who_ask_each_other_for_the_same_get_one_game(world, rated):
    await world.slash(world.bo, "challenge", opponent=world.ada, rated=rated)
    await world.start()
    assert ("no longer be accepted" in world.seen()[0].content) == rated


async def test_whoever_accepts_and_misses_the_first_turn_has_walked_out(world):
    await world.slash(world.ada, "challenge", opponent=world.bo)
    world.patch.setattr("bot.features.challenge.service.challenges.by_lot", lambda a, b: [b, a])
    await world.tap(world.bo, world.seen()[-1], "Accept")
    await world.env.advance_time(4 * MINUTE)
    assert "Bo ran out of time" in world.board().content and world.sql(WALK_OUTS) == [(1,)]


async def test_play_now_offers_a_daily_game_meanwhile_and_keeps_the_place(world):
    await world.open_lobby()
    await world.tap(world.ada, world.lobby(), "Play now")
    (live,) = world.privately(world.ada)
    assert labels(live) == ["Daily game", "Play the computer", "Leave"]
    await world.tap(world.ada, live, "Daily game")
    _, daily = world.privately(world.ada)
    assert "3 minutes a turn" in live.content and labels(daily) == ["Play the computer", "Leave"]
    await world.tap(world.bo, world.lobby(), "Daily game")
    await world.tap(world.cy, world.lobby(), "Play now")
    assert world.sql("SELECT pace FROM games") == [("daily",), ("live",)]


async def in_dm(world, member, name):
    await world.users[member.id].slash(name)
    return world.dms(member)[-1]


async def test_the_ladder_in_a_dm_asks_which_server_only_if_there_are_several(world):
    assert "haven't played on one" in (await in_dm(world, world.ada, "leaderboard")).content
    await world.quick_win(world.ada, world.bo)
    screen = await in_dm(world, world.ada, "leaderboard")
    assert "**You** lead season 1" in screen.content and "Simulated server" in screen.content

    channel, ada_there, cy_there = world.elsewhere(world.ada, world.cy)
    await world.quick_win(cy_there, ada_there, channel)
    for name, then, shows in (
        ("leaderboard", "As text", "**Cy** leads"),
        ("profile", "History", "Lost to Cy"),
        ("history", "Practice", "practice game"),
    ):
        screen = await in_dm(world, world.ada, name)
        assert "Which server?" in screen.content
        await world.pick(world.users[world.ada.id], screen, "server", str(channel.guild.id))
        assert "Elsewhere" in screen.content and "Bo" not in screen.content
        await world.tap(world.ada, screen, then)
        assert shows in screen.content
    stranger = await world.force_tap(
        world.bo, world.dms(world.bo)[0], f"lo:top:1:1:1:text:{channel.guild.id}"
    )
    assert "no longer on that server" in stranger.content


async def test_history_begins_with_the_game_that_ended_last(world):
    await world.both_have_moved(pace="daily")
    await world.quick_win(world.cy, world.ada)
    await world.env.advance_time(60)
    await world.resign(world.bo)
    page = said(await world.slash(world.ada, "history"))
    assert page.index("Bo") < page.index("Cy")
