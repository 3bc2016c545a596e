"""Keeping a large server's ladder honest."""

import pytest

from bot.features.manage.service import members
from tests.cogs.test_server_life import champion_role, holders
from tests.cogs.test_server_life import choose as choose_for
from tests.rankings import as_text
from tests.world import said
from tools.buttons import labels
from tools.games import random_game

DAY = 86400


async def choose(world, setting, value):
    mo = world.moderator()
    await world.pick(mo, screen := await world.open_setting(mo, setting), setting, value)
    return screen.content


async def test_a_new_account_plays_only_unrated_where_a_server_asks_that(world):
    await world.restart(down_for=8 * DAY)
    spare = world.join("Spare")
    await world.slash(spare, "challenge", opponent=world.ada)
    assert "Least account age: 7 days" in await choose(world, "Least account age", "7")
    assert "no longer be accepted" in world.seen()[-1].content
    assert "too new" in said(await world.slash(spare, "challenge"))
    assert "can't play rated" in said(await world.slash(world.ada, "challenge", opponent=spare))
    await world.quick_win(spare, world.ada, rated=False)
    await world.quick_win(world.bo, world.ada)
    await world.restart(down_for=7 * DAY)
    await world.quick_win(spare, world.ada)
    assert world.sql("SELECT rated FROM games") == [(0,), (1,), (1,)]


async def test_a_server_can_lift_the_cap_on_a_pairs_rated_games(world):
    for _ in range(4):
        await world.quick_win(world.ada, world.bo)
    assert "Rated games for a pair: no limit" in await choose(world, "Rated games for a pair", "1")
    await world.quick_win(world.ada, world.bo)
    assert world.sql("SELECT rated FROM games") == [(1,), (1,), (1,), (0,), (1,)]


def ratings(world, guild):
    return world.sql(
        "SELECT name, rating, won, lost, drawn, listed FROM standings"
        " JOIN seasons ON id = season_id JOIN members USING (user_id, guild_id)"
        " WHERE guild_id = ? ORDER BY name",
        guild.id,
    )


async def open_panel(world, mo, member):
    await world.slash(mo, "manage member", member=member)
    return world.privately(mo)[-1]


async def test_a_banned_member_is_off_the_leaderboard_until_the_ban_is_lifted(world):
    mo = world.moderator()
    for loser in (world.bo, world.cy):
        await world.quick_win(world.ada, loser)
    before = await as_text(world, world.bo, "leaderboard")
    await world.tap(mo, panel := await open_panel(world, mo, world.ada), "Ban")
    assert "**banned**" in panel.content and "Ada" not in await as_text(
        world, world.bo, "leaderboard"
    )
    assert "while you're banned" in said(await world.slash(world.ada, "profile"))
    assert "banned" not in said(await world.slash(world.bo, "profile", member=world.ada))
    await world.tap(mo, panel, "Lift the ban")
    assert await as_text(world, world.bo, "leaderboard") == before
    for label, barred in (("Bar", [(1,)]), ("Lift the bar", [(0,)])):
        await world.tap(mo, panel, label)
        assert world.sql("SELECT count(*) FROM bars") == barred
    assert world.sql("SELECT name FROM members WHERE user_id = ?", world.ada.id) == [("Ada",)]


async def test_a_banned_member_takes_no_title_even_after_a_void(world):
    mo = world.moderator()
    for _ in range(2):
        await world.quick_win(world.ada, world.bo)
    await world.slash(mo, "manage ban", member=world.ada)
    await world.confirm(mo, "manage void", game=1)
    await world.confirm(mo, "manage season")
    assert world.sql("SELECT user_id FROM titles") == [(world.bo.id,)]


async def test_a_champion_loses_the_role_while_banned_and_a_void_crowns_nobody_banned(world):
    mo = world.moderator(manage_roles=True)
    await choose_for(world, mo, "Champion", "role", role := champion_role(world))
    for winner in (world.ada, world.cy):
        await world.quick_win(winner, world.bo)
    await world.confirm(mo, "manage season")
    for command, held in (("manage ban", []), ("manage unban", ["Ada"])):
        await world.slash(mo, command, member=world.ada)
        assert holders(world, role) == held
    await world.slash(mo, "manage ban", member=world.cy)
    await world.confirm(mo, "manage void", game=1)
    assert holders(world, role) == ["Bo"]


@pytest.mark.parametrize("mishap", [None, "the season ends", "the bot dies"])
async def test_a_farmer_is_found_and_disqualified_as_if_they_had_never_played(world, mishap):
    await world.restart(down_for=400 * DAY)
    mo, farmer, spares = world.moderator(), world.join("Fay"), [world.join(f"S{it}") for it in "12"]
    channel, *there = world.elsewhere(world.ada, world.bo, world.cy)
    here = [world.ada, world.bo, world.cy]
    for winner, loser in ((0, 1), (1, 2), (2, 0)):
        await world.quick_win(here[winner], here[loser])
        await world.quick_win(there[winner], there[loser], channel)
        for spare in spares:
            await world.quick_win(farmer, spare)
        if winner == 0:
            game_id = await world.start(farmer, world.bo, (record := random_game(1)).deck)
            await world.follow(record, seats=(farmer, world.bo), game_id=game_id)
    live = await world.start(farmer, world.cy)
    if mishap == "the season ends":
        await world.confirm(mo, "manage season")
        assert world.sql("SELECT user_id FROM titles") == [(farmer.id,)]

    panel, made = await open_panel(world, mo, farmer), f"<t:{int(world.now)}:R>"
    assert "Played: 7. Under 20 moves: 6. Resigned or timed out: 6." in panel.content
    assert f"in 3 games against S1\n-# short: 3 · account made {made}" in panel.content
    await world.pick(mo, panel, "opponent", str(spares[0].id))
    assert "in 3 games against Fay" in panel.content
    await world.tap(mo, panel := await open_panel(world, mo, farmer), "Disqualify")
    assert "void their 7 rated games" in panel.content and "1 game that they're" in panel.content
    assert not world.sql("SELECT 1 FROM games WHERE voided")
    if mishap == "the bot dies":
        await world.bot.runtime.news.job.stop()
    for _ in range(2):
        world.send_tap(mo, panel, f"lo:disqualify:{farmer.id}:1")
    await world.env.settle()
    await world.restart()
    await world.env.advance_time(15)

    assert ratings(world, world.guild) == ratings(world, channel.guild)
    assert world.sql("SELECT count(*) FROM games WHERE voided") == [(7,)]
    assert not (await world.game(live)).terms.rated
    assert "barred" in said(await world.slash(farmer, "challenge", opponent=world.ada))
    assert said(await world.slash(mo, "manage log")).count("disqualified Fay from season 1") == 1
    moved = [it for it in world.seen() if "title has changed" in it.content]
    assert len(moved) == (mishap == "the season ends")
    assert (farmer.id,) not in world.sql("SELECT user_id FROM titles")


async def test_deleting_their_data_does_not_save_a_farmers_games(world):
    mo = world.moderator()
    await world.quick_win(world.ada, world.bo)
    await world.forget(world.ada)
    await world.pick(mo, panel := await open_panel(world, mo, world.bo), "opponent", "-1")
    for label in ("Disqualify", "Yes"):
        assert "Former player" in panel.content
        await world.tap(mo, panel, label)
    assert not ratings(world, world.guild) and not world.sql("SELECT * FROM bars")
    assert "disqualified Former player" in said(await world.slash(mo, "manage log"))


async def test_a_game_that_removal_would_end_is_not_said_to_go_on(world, cup):
    await cup.begin(4, "league")
    await cup.finish_round()
    await world.tap(cup.mo, panel := await open_panel(world, cup.mo, world.ada), "Disqualify")
    assert "from 1 tournament" in panel.content and "goes on" not in panel.content


async def test_a_move_is_taken_between_the_voids_of_a_disqualification(world):
    await choose(world, "Rated games for a pair", "1")
    for _ in range(11):
        await world.quick_win(world.ada, world.bo)
    _, move = await world.next_to_open(game_id := await world.start(world.cy, world.bo))
    world.sql(
        "CREATE TRIGGER note AFTER INSERT ON actions BEGIN"
        " REPLACE INTO marks SELECT 'voided', total(voided) FROM games; END"
    )
    world.send_tap(world.moderator(), world.board(game_id), f"lo:disqualify:{world.ada.id}:1")
    void_game = members.void_game

    async def tapped_meanwhile(tx, voided, channel_id):
        if voided == 1:
            world.send_tap(world.cy, world.table(world.cy, game_id), move)
        await void_game(tx, voided, channel_id)

    world.patch.setattr(members, "void_game", tapped_meanwhile)
    await world.env.settle()
    ((by_then,),) = world.sql("SELECT at FROM marks WHERE name = 'voided'")
    assert 0 < by_then < 11 and world.sql("SELECT sum(voided) FROM games") == [(11,)]


async def test_disqualifying_takes_back_a_tournaments_title(world, cup):
    await cup.begin(4, "league")
    podium = await cup.finish()
    await world.tap(cup.mo, panel := await open_panel(world, cup.mo, world.ada), "Disqualify")
    assert "from 1 tournament" in panel.content
    await world.tap(cup.mo, panel, "Yes")
    await world.env.advance_time(10)
    assert world.sql("SELECT user_id FROM entrants WHERE won") == [(world.bo.id,)]
    assert "Ada" not in podium.content


@pytest.mark.parametrize("where", ["result", "profile", "cancelled", "cancelled in the lobby"])
async def test_block_can_always_be_reached(world, where):
    if where == "result":
        await world.quick_win(world.bo, world.ada)
        message = world.table(world.ada)
    elif where == "profile":
        await world.slash(world.ada, "profile", member=world.bo)
        message = world.privately(world.ada)[-1]
    else:
        if "lobby" in where:
            await world.open_lobby()
        await world.slash(world.bo, "challenge", opponent=world.ada)
        await world.tap(world.bo, message := world.seen()[-1], "Decline")
        await world.forget(world.bo)
        await world.restart(down_for=5 * DAY)
    assert "You've blocked" in said(await world.tap(world.ada, message, "Block"))
    assert "Block" in labels(message)
    assert "aren't available" in said(await world.slash(world.bo, "challenge", opponent=world.ada))


async def test_deleting_ones_data_dodges_no_block(world):
    await world.slash(world.bo, "challenge", opponent=world.ada)
    prompt = world.seen()[-1]
    await world.forget(world.bo)
    await world.force_tap(world.ada, prompt, "lo:block:1")  # Her tap was already on its way.
    assert "aren't available" in said(await world.slash(world.bo, "challenge", opponent=world.ada))


async def test_deleting_ones_data_sheds_no_limit_and_what_is_kept_for_that_goes(world):
    await world.slash(world.bo, "away", days=14)
    await world.restart(down_for=10 * DAY)
    await world.slash(world.bo, "challenge", opponent=world.ada)
    await world.tap(world.ada, world.seen()[-1], "Decline")
    await world.forget(world.bo)
    assert "ask them again" in said(await world.slash(world.bo, "challenge", opponent=world.ada))
    assert "4 days left" in said(await world.slash(world.bo, "away", days=5))
    for days, table in ((3, "challenges"), (89, "absences")):
        await world.restart(down_for=days * DAY)
        assert not world.sql(f"SELECT * FROM {table}")
