"""Results, seasons, the champion's role, the daily puzzle, and the screen that sets them."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.store.errors import StoreError
from tests.cogs.test_puzzle import solve
from tests.faults import fail
from tests.world import said
from tools.buttons import labels, menus

HOUR, DAY = 3600, 86400


@pytest.fixture
def mo(world):
    return world.moderator(manage_roles=True)


@pytest.fixture
def news(world):
    return world.guild.create_text_channel("news")


async def choose(world, mo, choice, prompt, value):
    await world.pick(mo, await world.open_setting(mo, choice), prompt, value)
    return world.privately(mo)[-1].content


async def set_zone(world, mo, typed):
    box = await world.tap(mo, await world.open_setting(mo, "Time zone"), "Type a place")
    await mo.submit_modal(box, {"answer": typed})
    return world.privately(mo)[-1].content


def rank(world, *roles):
    """Lowest first."""
    for position, role in enumerate(roles, 1):
        world.backend.edit_role(world.guild.id, role.id, {"position": position})


def champion_role(world, **may):
    role = world.guild.create_role("Champion", permissions=discord.Permissions(**may))
    rank(world, role, world.guild.roles["Moderators"], world.guild.me.top_role)
    return role


def holders(world, role):
    members = world.backend.get_guild(world.guild.id).members.values()
    return [world.users[it.user_id].name for it in members if role.id in it.role_ids]


async def test_results_tell_of_a_new_leader_a_streak_and_an_upset(world, mo, news):
    await mo.slash(world.channel, "manage results", channel=news)
    for loser in (world.bo, world.cy, world.bo):
        await world.quick_win(world.ada, loser)
    await world.quick_win(world.bo, world.ada)
    await world.quick_win(world.cy, world.bo, rated=False)
    await world.slash(world.ada, "practice")
    await world.resign(world.ada, 6)
    signs = [[it for it in "👑🔥⚡" if it in line.content] for line in world.seen(None, news)]
    assert signs == [["👑"], [], ["🔥"], ["⚡"], []]
    assert "Ada has won 3 rated games in a row" in world.seen(None, news)[2].content
    first, *_, unrated = (it.content for it in world.seen(None, news))
    assert first.startswith("🏆 Ada (1105, +105) beat Bo (895, −105), who resigned. 👑")
    assert unrated == "🏆 Cy beat Bo, who resigned.\n-# unrated"
    await world.restart(down_for=3 * DAY)
    await world.confirm(mo, "manage void", game=4)
    assert "voided this result" in world.seen(None, news)[3].content


async def test_results_leave_out_private_channels_but_their_own(world, mo, news):
    staff = world.private_channel(world.ada, world.bo, mo)
    await world.slash(mo, "manage results", news)
    await world.quick_win(world.ada, world.bo, staff)
    assert not world.seen(None, news) and len(world.seen(None, staff)) == 1
    await world.slash(mo, "manage results", staff)
    await world.quick_win(world.ada, world.bo, staff)
    assert labels(world.seen(None, staff)[-1]) == ["Replay"]


@pytest.mark.parametrize("chat", [4, 5])
async def test_without_a_results_channel_only_a_buried_board_gets_a_line(world, chat):
    await world.start()
    for _ in range(chat):
        await world.cy.send(world.channel, "hello")
    await world.resign(world.bo)
    assert ("who resigned" in world.seen()[-1].content) == (chat == 5)


@pytest.mark.parametrize("dies_before", ["the news is read", "it is sent"])
async def test_a_result_is_announced_once_whenever_the_bot_dies(world, mo, news, dies_before):
    await world.slash(mo, "manage results", news)
    await world.both_have_moved()
    runtime = world.bot.runtime
    await (runtime.news.job if "news" in dies_before else runtime.delivery).stop()
    await world.force_tap(world.bo, world.board(), "lo:resign:1")
    assert not world.seen(None, news)
    for _ in range(2):
        await world.restart()
        await world.env.advance_time(5)
        assert len(world.seen(None, news)) == 1


@pytest.mark.parametrize("fault", ["edited too often", "archived", "deleted"])
async def test_a_result_that_refuses_an_edit_still_tells_of_a_void(world, mo, news, fault):
    await world.slash(mo, "manage results", news)
    await world.quick_win(world.ada, world.bo)
    (line,) = world.seen(None, news)
    if fault == "deleted":
        world.backend.delete_message(news.id, line.id)
    else:
        code, status = (50083, 400) if fault == "archived" else (30046, 429)
        fail(world, news, code, status, times=1, methods=["PATCH"])
    await world.confirm(mo, "manage void", game=1)
    await world.env.advance_time(30)
    after = [
        ("voided this result" in it.content, it.id == line.id) for it in world.seen(None, news)
    ]
    assert after == ([] if fault == "deleted" else [(True, fault != "archived")])


async def test_the_role_passes_to_each_champion_who_is_pinged(world, mo):
    role = champion_role(world)
    assert role.mention in await choose(world, mo, "Champion", "role", role)
    for winner, loser in ((world.ada, world.bo), (world.bo, world.ada)):
        await world.quick_win(winner, loser)
        await world.confirm(mo, "manage season")
        assert holders(world, role) == [winner.name]
        assert world.seen()[-1].ping_user_ids == [winner.id]
    await world.confirm(mo, "manage void", game=2)
    await world.env.advance_time(11)
    assert not holders(world, role)


@pytest.mark.parametrize(
    ("fault", "why"),
    [
        ("moderates", "moderation permissions"),
        ("moderates a channel", "moderation permissions"),
        ("above the bot", "isn't below my own"),
        ("deleted", "deleted"),
    ],
)
@pytest.mark.parametrize("when", ["before", "after"])
async def test_an_unfit_role_is_refused_or_later_named_and_not_given(world, mo, fault, why, when):
    role = champion_role(world)
    if when == "after":
        await choose(world, mo, "Champion", "role", role)
    if fault == "moderates":
        changes = {"permissions": discord.Permissions(kick_members=True).value}
        world.backend.edit_role(world.guild.id, role.id, changes)
    elif fault == "moderates a channel":
        may = {role: discord.PermissionOverwrite(manage_messages=True)}
        world.guild.create_text_channel("b", overwrites=may)
    elif fault == "deleted":
        world.backend.delete_role(world.guild.id, role.id)
    else:
        rank(world, world.guild.me.top_role, role, world.guild.roles["Moderators"])
    if when == "before":
        assert (
            why
            in (
                await world.force_tap(
                    mo, await setup(world, mo), f"lo:choose:champion_role:{role.id}"
                )
            ).content
        )
    await world.quick_win(world.ada, world.bo)
    await world.confirm(mo, "manage season")
    assert not holders(world, role)
    assert (why in said(await world.slash(mo, "manage check"))) == (when == "after")


async def test_an_award_that_was_held_up_is_made_once_the_role_is_fit(world, mo):
    role = champion_role(world)
    mine, moderators = world.guild.me.top_role, world.guild.roles["Moderators"]
    await choose(world, mo, "Champion", "role", role)
    for winner, loser in ((world.ada, world.bo), (world.bo, world.ada)):
        await world.quick_win(winner, loser)
        await world.confirm(mo, "manage season")
        rank(world, mine, role, moderators)
        assert holders(world, role) == ["Ada"]
    rank(world, role, moderators, mine)
    await world.env.settle()
    assert holders(world, role) == ["Bo"]


@pytest.mark.parametrize("code", [50013, 60003])
async def test_a_role_that_discord_refuses_is_named_and_can_be_tried_again(world, mo, code):
    role = champion_role(world)
    await choose(world, mo, "Champion", "role", role)
    world.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=code, times=1)
    await world.quick_win(world.ada, world.bo)
    await world.confirm(mo, "manage season")
    await world.env.advance_time(60)
    assert not holders(world, role)
    assert "two-factor" in said(await world.slash(mo, "manage check"))
    assert "⚠️" not in await choose(world, mo, "Champion", "role", role)
    assert holders(world, role) == ["Ada"]
    assert "⚠️" not in said(await world.slash(mo, "manage check"))

    # A refusal to give it to its holder again mustn't make the bot forget to take it back.
    world.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=code, times=1)
    await choose(world, mo, "Champion", "role", role)
    await world.quick_win(world.bo, world.ada)
    await world.confirm(mo, "manage season")
    assert holders(world, role) == ["Bo"]


async def test_a_late_puzzle_post_does_not_move_the_next_ones(world, mo, news):
    await set_zone(world, mo, "Los Angeles")  # It is 16:00 there, and the UTC day has just turned.
    await choose(world, mo, "Daily puzzle", "channel", news)
    await world.env.advance_time(3 * DAY)
    assert [discord.utils.snowflake_time(it.id).hour for it in world.seen(None, news)] == [
        0,
        17,
        17,
        17,
    ]


async def setup(world, mo):
    await world.slash(mo, "manage setup")
    return world.privately(mo)[-1]


async def test_whoever_sets_the_role_needs_manage_roles_and_must_outrank_it(world, mo):
    role = champion_role(world)
    rank(world, world.guild.roles["Moderators"], role, world.guild.me.top_role)
    assert "your own highest" in await choose(world, mo, "Champion", "role", role)
    assert "Manage Roles" in await choose(world, world.moderator(), "Champion", "role", role)
    assert not world.sql("SELECT * FROM deeds")


async def test_seasons_end_each_month_in_the_servers_zone_unless_nobody_played(world, mo, news):
    await set_zone(world, mo, "Tokyo")
    await choose(world, mo, "Monthly", "channel", news)
    await world.quick_win(world.ada, world.bo)
    february = datetime(2026, 2, 1, tzinfo=ZoneInfo("Asia/Tokyo")).timestamp()
    await world.restart(down_for=february - world.now - 60)
    assert not world.seen(None, news)
    await world.env.advance_time(120)
    await world.restart(down_for=40 * DAY)
    (ended,) = world.seen(None, news)
    assert "Season 1 of Lockout! is over" in ended.content and ended.ping_user_ids == [world.ada.id]


async def test_one_puzzle_post_a_day_through_restarts_absence_and_summer_time(world, mo, news):
    def posted():
        times = [discord.utils.snowflake_time(it.id) for it in world.seen(None, news)]
        return [it.astimezone(ZoneInfo("Europe/Berlin")).strftime("%d %H") for it in times]

    await world.restart(down_for=datetime(2026, 3, 28, 5, tzinfo=UTC).timestamp() - world.now)
    await set_zone(world, mo, "berlin")
    await choose(world, mo, "Daily puzzle", "time", "8")
    await choose(world, mo, "Daily puzzle", "channel", news)
    await world.env.advance_time(2 * HOUR + 1)
    await world.restart()
    world.sql("INSERT INTO attempts VALUES (?, 97, 1, 1, 0, NULL, NULL, 0)", mo.id)
    await world.env.advance_time(DAY)
    assert posted() == ["28 08", "29 08"]
    assert "1 member here solved the last" in world.seen(None, news)[-1].content
    await world.restart(down_for=3 * DAY + HOUR)
    await world.env.advance_time(5)
    assert posted()[2:] == ["01 10"]
    assert "Puzzle 101" in said(await world.tap(world.ada, world.seen(None, news)[-1], "Try it"))


def chosen(screen):
    """What each of its menus shows."""
    shown = [
        [it["value"] for it in menu.get("options", ()) if it.get("default")]
        + [str(it["id"]) for it in menu.get("default_values", ())]
        for menu in menus(screen)
    ]
    return [next(iter(it), None) for it in shown]


async def test_an_ambiguous_place_gets_its_choices(world, mo):
    assert "more than one time zone" in await set_zone(world, mo, "Hyderabad")
    assert not world.sql("SELECT * FROM deeds")
    await world.pick(mo, screen := world.privately(mo)[-1], "Time zone", "Asia/Kolkata")
    assert "Time zone: Asia/Kolkata" in screen.content


async def test_the_puzzle_is_posted_by_an_offset_of_half_an_hour(world, mo, news):
    assert "Time zone: UTC+5:30" in await set_zone(world, mo, "UTC+5:30")
    await choose(world, mo, "Daily puzzle", "channel", news)
    await world.env.advance_time(DAY)
    (post,) = world.seen(None, news)
    assert discord.utils.snowflake_time(post.id).strftime("%H:%M") == "03:30"


async def test_setup_shows_and_sets_every_choice_and_each_is_logged(world, mo, news):
    for choice in ("Lobby", "Results", "Daily puzzle", "Monthly seasons"):
        assert f"{choice}: {news.mention}" in await choose(world, mo, choice, "channel", news)
    assert "don't know that time zone" in await set_zone(world, mo, "Narnia")
    assert "Time zone: UTC−3" in await set_zone(world, mo, "gmt -03:00")
    screen = world.privately(mo)[-1]
    assert chosen(screen) == [None, "flexible", "play-out", "off"]
    for prompt, value in (("Pace", "live"), ("Ending", "last-turn"), ("Threads", "on")):
        await world.pick(mo, screen, prompt, value)
    assert chosen(screen) == [None, "live", "last-turn", "on"]
    screen = await world.open_setting(mo, "Daily puzzle")
    assert chosen(screen) == ["9", str(news.id)]
    await world.tap(mo, screen := await world.open_setting(mo, "Lobby"), "Turn off")
    assert "Lobby: off" in screen.content
    assert "Mo turned **Lobby** off" in said(await world.slash(mo, "manage log"))
    assert world.sql("SELECT count(*) FROM deeds") == [(9,)]
    muted = {world.guild.me: discord.PermissionOverwrite(send_messages=False)}
    quiet = world.guild.create_text_channel("quiet", overwrites=muted)
    assert "I need Send Messages" in await choose(world, mo, "Results", "channel", quiet)


@pytest.mark.parametrize(
    ("zone", "eve"),
    [
        ("America/New_York", (10, 30, 19)),  # which is 23:00 UTC in summer, and 00:00 in winter
        ("America/New_York", (3, 6, 19)),
        ("America/Nuuk", (3, 27, 23)),  # The next day has no such hour.
    ],
)
async def test_a_change_of_clocks_skips_no_post_and_breaks_no_streak(world, mo, news, zone, eve):
    start = datetime(2026, *eve, tzinfo=ZoneInfo(zone))
    await world.restart(down_for=start.timestamp() - 300 - world.now)
    await set_zone(world, mo, zone)
    await choose(world, mo, "Daily puzzle", "time", str(start.hour))
    await choose(world, mo, "Daily puzzle", "channel", news)
    numbers = []
    for day in range(4):
        bedtime = start + timedelta(days=day, hours=3)
        await world.env.advance_time(bedtime.timestamp() - world.now)
        post = world.seen(None, news)[day]
        posted_at = discord.utils.snowflake_time(post.id).timestamp()
        assert posted_at == pytest.approx((start + timedelta(days=day)).timestamp(), abs=60)
        numbers.append(int(re.search(r"\d+", post.content)[0]))
        await world.tap(world.ada, post, "Try it")
        solved = await solve(world, world.ada, world.privately(world.ada, news)[-1], numbers[-1])
    assert numbers == list(range(numbers[0], numbers[0] + 4)) and "Streak: 4 days" in solved


async def test_stats_count_games_players_returns_and_lonely_waits(world, mo):
    quiet = said(await world.slash(mo, "manage stats"))
    assert "Nobody started a game.\nNobody was left without an opponent." in quiet
    await world.quick_win(world.ada, world.bo)
    await world.restart(down_for=8 * DAY)
    for _ in range(2):
        await world.quick_win(world.ada, world.cy)
    await world.slash(world.bo, "practice")
    await world.slash(world.bo, "challenge", pace="live")
    await world.env.advance_time(601)
    await world.slash(mo, "manage stats")
    chart = world.privately(mo)[-1].attachments[0]["description"]
    assert [it[-4:] for it in chart.splitlines()[1:]] == ["1, 2", "2, 2", "0, 1", "0, 1"]
    text = world.privately(mo)[-1].content
    assert "started 2 games. 2 people played. 1 of them had played before." in text
    assert "Someone was left without an opponent once." in text


@pytest.mark.logs_errors
@pytest.mark.parametrize("failing", ["backups", "the disk"])
async def test_the_owner_gets_one_dm_when_saving_keeps_failing(world, mo, failing):
    def refuse(*_):
        raise StoreError(world.config.database, "the disk has no room for it.")

    world.bot.application.owner = discord.Object(mo.id)
    if failing == "backups":
        world.patch.setattr("bot.store.backups.daily", refuse)
        await world.env.advance_time(DAY + HOUR + 60)
    else:
        await world.start()
        await world.db._writer.execute_fetchall("PRAGMA query_only = ON")
        await world.env.advance_time(300)
    assert not world.dms(mo)
    await world.env.advance_time(5 * HOUR if failing == "backups" else 900)
    (told,) = world.dms(mo)
    assert "keeps failing" in told.content and str(world.config.database) in told.content
    await world.db._writer.execute_fetchall("PRAGMA query_only = OFF")
