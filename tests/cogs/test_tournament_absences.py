"""Nobody wins a tournament's game by being absent more luckily than their opponent."""

import pytest

from bot.model.durations import DAY, HOUR
from tests.faults import fail, server_comes_back, server_goes_down
from tests.world import said
from tools.buttons import labels

FORMATS = ["swiss", "knockout", "league"]


def outcomes(world):
    return world.sql("SELECT outcome, played FROM pairings ORDER BY round, slot")


def pause_notice(world):
    (notice,) = [it for it in world.seen() if "Paused" in it.content and it.ping_user_ids]
    return notice


async def test_a_no_show_forfeits_unrated_and_is_withdrawn_unless_they_rejoin(world, cup):
    await cup.begin(4, "league")
    (absent, present), (gone, other) = cup.live().values()
    await cup.come(present, other)
    await world.env.advance_time(301)
    assert "forfeit" in await cup.shown() and world.sql("SELECT sum(rated) FROM games") == [(0,)]
    assert f"{present.name} gets the tournament's point" in world.table(absent).content
    await world.tap(absent, world.table(absent), "Rejoin")
    await world.env.advance_time(60)
    assert gone.name not in cup.playing()
    assert world.sql("SELECT status FROM entrants WHERE user_id = ?", absent.id) == [("in",)]


async def test_leaving_gives_the_point_at_once(world, cup):
    await cup.begin(4)
    await world.end_game(cup.live()[1][0])
    assert outcomes(world)[0] == ("second", 0)


@pytest.mark.parametrize(("pace", "bank", "window"), [("rapid", 300, 180), ("slow", 5 * DAY, DAY)])
@pytest.mark.parametrize("claims", [True, False])
@pytest.mark.usefixtures("rare_heartbeats")
async def test_an_opponent_who_never_tapped_has_to_claim(world, cup, pace, bank, window, claims):
    await cup.begin(4, pace=pace)
    (absent, silent), others = cup.live().values()
    await cup.come(*others)
    first_table = world.table(silent)
    await world.env.advance_time(bank + window - 5)
    assert world.table(silent) is not first_table and outcomes(world)[0][0] is None
    assert labels(world.table(absent)) == []
    if claims:
        await world.tap(silent, world.table(silent), "Claim the point")
    await world.env.advance_time(10)
    assert outcomes(world)[0] == ("second" if claims else "neither", 0)
    assert not world.sql("SELECT * FROM ratings")


async def test_nobody_wins_a_knockout_without_ever_tapping(world, cup):
    await cup.begin(4, "knockout")
    pair = cup.live()[2]
    await world.resign(pair[0], 2)
    await world.env.advance_time(20 * 60)
    assert world.sql("SELECT user_id FROM entrants WHERE won") == [(pair[1].id,)]


@pytest.mark.parametrize("format", FORMATS)
async def test_a_round_that_nobody_comes_to_pauses_until_a_moderator_starts_it(world, cup, format):
    await cup.begin(4, format)
    pairs = list(cup.live().values())
    await world.env.advance_time(2 * HOUR)
    notice = pause_notice(world)
    assert notice.ping_user_ids == [cup.mo.id] and "nobody is playing round 1" in notice.content
    assert not cup.live() and "Paused" in cup.message.content
    await world.restart()
    assert "is back on" in said(await world.slash(cup.mo, "tournament start"))
    await world.env.advance_time(1)
    assert list(cup.live().values()) == pairs and "no longer paused" in notice.content
    assert "🥇 Ada" in (await cup.finish()).content


async def test_a_paused_tournament_can_be_cancelled(world, cup):
    await cup.begin(4)
    await world.env.advance_time(600)
    await world.confirm(cup.mo, "tournament cancel")
    assert "Paused" not in await cup.shown()
    assert world.sql("SELECT phase FROM tournaments") == [("cancelled",)]


@pytest.mark.parametrize("format", FORMATS)
async def test_it_ends_with_no_winner_if_everyone_withdraws(world, cup, format):
    await cup.begin(4, format)
    for member in cup.members:
        await world.tap(member, cup.message, "Leave")
    await world.env.advance_time(1200)
    assert not cup.live() and "Nobody won" in (await cup.finish()).content
    assert "🥇" not in str([cup.message.content, cup.message.attachments])
    assert "** won" not in cup.message.content


async def test_a_moderator_can_give_a_no_show_their_game_back(world, cup):
    await cup.begin(4, "knockout")
    pair, others = cup.live().values()
    await cup.come(pair[1], others[1])
    await world.env.advance_time(301)
    await cup.decide("tournament decide", 1, "Play it again")
    assert list(cup.live().values()) == [pair[::-1]]


async def test_a_rapid_tournament_does_not_play_itself_out_after_a_night_down(world, cup):
    await cup.begin(8, "knockout")
    await cup.finish_round(then_wait=20)
    await world.restart(down_for=8 * HOUR)
    await world.env.advance_time(HOUR)
    assert "round 2" in pause_notice(world).content
    assert not world.sql("SELECT seed FROM entrants WHERE won")


@pytest.mark.parametrize("someone_comes", [True, False])
async def test_after_a_long_outage_the_point_goes_to_the_one_who_came(world, cup, someone_comes):
    await cup.begin(4)
    await cup.play_first_cards()
    await world.restart(down_for=HOUR)
    if someone_comes:
        await cup.come(cup.live()[1][0])
    await world.env.advance_time(610)
    assert not world.sql("SELECT * FROM ratings") and not world.sql("SELECT * FROM walk_outs")
    if someone_comes:
        assert outcomes(world) == [("first", 0), ("neither", 0)]
    else:
        assert "nobody is playing" in pause_notice(world).content


@pytest.mark.parametrize(("locked_for", "outcome"), [(250, None), (800, "second")])
async def test_a_player_who_cannot_be_reached_costs_the_other_nothing(
    world, cup, locked_for, outcome
):
    await cup.open(4)
    fail(world, world.users[world.ada.id].dm_channel, 50007)
    await world.slash(cup.mo, "tournament start")
    assert cup.live()[1][0] is world.ada
    await cup.come(*cup.live()[2])
    for channel in (world.channel, *world.channel.threads):  # A moderator locks it, as in a raid.
        fail(world, channel, 50013)
    await world.env.advance_time(locked_for + 100)
    assert outcomes(world)[0][0] == outcome and not world.sql("SELECT * FROM ratings")


async def test_whoever_came_back_keeps_the_point_though_the_server_blinks(world, cup):
    await world.prefer(world.ada, "Keep my hand in the channel")
    await cup.begin(4)
    await world.slash(world.ada, "hand")
    await cup.play_first_cards()
    await world.restart(down_for=HOUR)
    await cup.come(*(pair[1] for pair in cup.live().values()))
    await world.env.advance_time(590)
    server_goes_down(world)
    await world.env.advance_time(30)
    assert outcomes(world)[0][0] is None
    server_comes_back(world)
    await world.env.advance_time(620)
    assert outcomes(world)[0] == ("second", 0)


@pytest.mark.parametrize("minutes", [13, 25])
async def test_check_in_waits_for_a_server_that_is_unavailable(world, cup, minutes):
    await cup.open(4, starts="in 16 minutes")
    await world.env.advance_time(90)
    server_goes_down(world)
    await world.env.advance_time(60 * minutes)
    server_comes_back(world)
    await world.env.advance_time(14 * 60)
    assert world.sql("SELECT phase FROM tournaments") == [("check-in",)]


async def test_a_player_who_has_forfeited_gains_nothing_if_the_other_deletes_their_data(world, cup):
    await cup.begin(4)
    (_, silent), others = cup.live().values()
    await cup.come(*others)
    await world.env.advance_time(320)
    await world.forget(silent)
    assert outcomes(world)[0] == ("neither", 0)
