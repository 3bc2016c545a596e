"""A slow league, whose games all run at once until its end date."""

from collections import Counter

import pytest

from bot.ui.delivery.queue import MOST_FOR_A_SERVER
from tests.faults import fail
from tools.buttons import labels

MINUTE, HOUR, DAY = 60, 3600, 86400


def notified(world, since):
    """How often each DM was."""
    sent = [it for it in world.env.http_requests[since:] if it.method == "POST" and it.json]
    loud = [it.path for it in sent if "nonce" in it.json and not it.json.get("flags", 0) & 4096]
    return [count for path, count in Counter(loud).items() if str(world.channel.id) not in path]


@pytest.mark.usefixtures("rare_heartbeats")
async def test_a_league_of_twelve_ends_by_its_date_with_one_player_absent(world, cup, olga):
    await cup.open(12, "league", pace="slow")
    assert "at least a week" in await cup.type_in("End date", "3 Jan")
    assert "ends by" in await cup.type_in("End date", "in 8 days")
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
    assert "Spring" in await cup.type_in("Name", "Spring")
    await world.slash(cup.mo, "tournament start")
    assert "Its end has moved" in await cup.shown()
    await world.restart(down_for=9 * DAY)
    ((ends_at,),) = world.sql("SELECT ends_at FROM tournaments")
    assert ends_at - world.now == pytest.approx(7 * DAY, abs=MINUTE)
    assert f"<t:{int(ends_at)}:D>" in await cup.shown()
